/// What the reference `#` means in a file that is not itself a schema, such as the spec's main file.
enum HashMeaning {
  /// The file, read as a schema that says nothing. Edition 1 was released so.
  case wholeFile
  /// The schema around the reference, which is what `#` meant before that schema was put in the file.
  case enclosingSchema
}
