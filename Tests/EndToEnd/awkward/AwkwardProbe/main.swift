import AwkwardMocks

for operation in AwkwardMock.operations { try await operation.callWithSamples() }
print("\(AwkwardMock.operations.count) operations were called with their samples")
