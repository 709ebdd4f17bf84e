// SwiftPM skips a target that has no Swift file. Fixtures that tests share belong here.
