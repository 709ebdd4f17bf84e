// SwiftPM skips a target that has no Swift file. Extensions of the generated types belong here.
