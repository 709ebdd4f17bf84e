import PublicMocks

for operation in PublicMock.operations {
  for channel in MockOperation.Channel.allCases {
    try await operation.callWithSamples(over: channel)
  }
}

precondition(!PublicMock.operations.isEmpty, "no operation is mocked")
print("\(PublicMock.operations.count) operations were called with their samples")
