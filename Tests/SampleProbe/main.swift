// Prints `samples(5)` as JSON for the recipe on each line of its input, so that a spec's mocks need not be compiled.
import RetrieverRuntime
import RetrieverTesting

while let recipe = readLine() {
  print(JSONValue.array(_makeSamples(5, from: "JSONValue \(recipe)")))
}
