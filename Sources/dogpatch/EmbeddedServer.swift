import DogPatchMocks

/// A DogPatch server on a loopback port, made of the generated mock.
struct EmbeddedServer {
  private let server: LoopbackServer

  var url: URL { server.url }

  init() throws {
    let mock: DogPatchMock = DogPatchMock()
    server = try mock.serve()
    let litter: [(name: String, breed: Breed, cents: Int, coat: UInt32)] = [
      ("Biscuit", .beagle, 64_999, 0xC68642), ("Juniper", .corgi, 120_000, 0xE0A060),
      ("Moss", .poodle, 89_950, 0x303030),
    ]
    var listed: [Dog] = []
    for puppy in litter {
      var dog: Dog = .sample
      (dog.id, dog.name, dog.breed, dog.cost) = (
        puppy.name.lowercased(), puppy.name, puppy.breed, Decimal(puppy.cents) / 100
      )
      dog.imageURL = server.url.appendingPathComponent("dogs/\(dog.id)/photo")
      let photo: Data = TestImage.png(width: 64, height: 48, color: puppy.coat)
      mock.getPhoto.when(\.id, is: dog.id).returns(photo, headers: ["Cache-Control": "max-age=3600"])
      mock.uploadPhoto.when(\.id, is: dog.id).returns(dog)
      listed.append(dog)
    }
    let dogs: [Dog] = listed
    mock.getDogs.responds { request in dogs.filter { request.breed ?? $0.breed == $0.breed } }
    mock.getDog.fails(with: .notFound(.sample))
    mock.getSellerDogs.returns(pages: [Array(dogs.prefix(2)), Array(dogs.dropFirst(2))])
    mock.watchDogs.streams([.listed(.init(dog: dogs[2])), .sold(.init(dogID: dogs[0].id))])
  }
}
