/// The positions that a listing has been at.
///
/// It is a value, but a longer list shares its storage with the one that it grew from. With a `Set`, each page would
/// copy the positions of all the pages before it.
struct VisitedPositions: Sendable {
  /// Each position with its place in the order of visits. Those from `count` on belong to longer lists.
  private var places: Locked<[PagePosition: Int]> = .init([:])
  private var count: Int = 0

  /// The list with one more position, or nil if it has that one already.
  func adding(_ position: PagePosition) -> VisitedPositions? {
    places.withLock { places in
      let place = places[position]
      if let place, place < count {
        return nil
      }

      var longer = self
      longer.count += 1
      if places.count == count {
        places[position] = count
      } else if place != count {
        // A longer list went another way from here, so this one needs storage of its own.
        var own = places.filter { $0.value < count }
        own[position] = count
        longer.places = Locked(own)
      }
      return longer
    }
  }
}
