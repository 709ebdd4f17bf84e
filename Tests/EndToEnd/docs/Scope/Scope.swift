// What every block in the manual may use without declaring it.
import DogPatchAPI

let url: URL = URL(fileURLWithPath: "/")
let client: DogPatchClient = DogPatchClient(baseURL: url)
