// SwiftPM skips a target that has no Swift file.
