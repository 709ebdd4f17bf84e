try await checkOllama()
try await checkMistral()
