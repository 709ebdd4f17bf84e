/// The finished model, with the drafts that it was made from. Those still hold the schemas, which samples need.
package struct SDKPlan {
  package let model: SDKModel
  let mockName: String
  package let layout: FileLayout
  /// Each draft has the ID of the model's type that was made from it.
  package let typeDrafts: TypeGraph
  /// In the order of the model's operations.
  package let operationDrafts: [DraftOperation]
  /// In the order of the client's parameters.
  let clientParameterDrafts: [DraftArgument]
}
