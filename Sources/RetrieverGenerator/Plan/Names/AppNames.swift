/// The type names that edition 2 treats differently from edition 1. Like `ReservedNames`, the lists must never change.
enum AppNames {
  /// What a top-level model cannot be called, as it would be ambiguous in an app that imports the usual frameworks.
  ///
  /// It has the types that apps often write, and those whose name a schema might well have, such as `SwiftUI.Widget`.
  /// Macros are left out, since `@Model` means the macro even beside a type of that name.
  static let frameworks: Set<String> = ReservedNames.words(
    [swiftUI, previews, uiKit, combine, observation, swiftData, testing, system, literals].joined(separator: " "))

  /// Library types that a type nested in a model may hide, since generated code there never uses them.
  static let harmlessWhenNested: Set<String> = ReservedNames.words(
    """
    Actor Bundle Calendar Character Clock Collection Comparator Dimension Duration Error Executor Expression Host Job
    Locale Measurement Notification Numeric Operation Pipe Port Predicate Process Progress Range Regex Result Scanner
    Selector Sequence Slice SortOrder Span Stream Task TestClock Thread TimeZone Timer Unit
    """)

  /// What a union that takes literals needs to mean what the standard library says.
  static let literalTypes: Set<String> = ReservedNames.words(literals)

  private static let swiftUI: String = """
    Alert Alignment Anchor Angle Animation AnyView App AppStorage AsyncImage Axis BackgroundStyle BackgroundTask
    Bindable Binding BlendMode Button ButtonRole ButtonStyle Canvas Capsule Circle Color ColorPicker ColorScheme
    Commands ContentMode ControlGroup DatePicker DisclosureGroup Divider DocumentConfiguration DocumentGroup DragGesture
    Edge EdgeInsets EditMode Ellipse EmptyView Environment EnvironmentKey EnvironmentObject EnvironmentValues
    FetchRequest FetchedResults FileDocument FillStyle FocusState Font ForEach Form Gauge GeometryProxy GeometryReader
    Gesture Glass Gradient Grid GridItem GridLayout GridRow Group GroupBox HStack HorizontalAlignment Image KeyPress
    KeyboardShortcut Keyframes Label LabelStyle Layout LayoutDirection LinearGradient Link List ListStyle
    LocalizedStringKey Material Menu Namespace NavigationLink NavigationPath NavigationStack ObservedObject Path Picker
    PreferenceKey ProgressView RadialGradient Rectangle RoundedRectangle Scene ScenePhase SceneStorage ScrollPosition
    ScrollView Section SecureField Settings Shader ShadowStyle Shape ShapeStyle ShareLink SharePreview Slider Spacer
    Spring State StateObject Stepper StrokeStyle SwiftUI Tab TabView Table TableColumn TableRow TapGesture Text
    TextAlignment TextEditor TextField TextSelection TimelineView Toggle ToolbarItem Transaction TransactionKey
    Transition UnitPoint VStack VerticalAlignment View ViewBuilder ViewModifier Visibility Widget WidgetBundle
    WidgetConfiguration Window WindowGroup ZStack
    """

  /// From DeveloperToolsSupport, which SwiftUI and UIKit bring in.
  private static let previews: String = "ColorResource ImageResource LibraryItem Preview PreviewLayout"

  private static let uiKit: String = """
    NSError NSObject UIAction UIActivity UIApplication UIButton UIColor UICommand UIControl UIDevice UIDocument UIEvent
    UIFont UIImage UIImageView UIKey UIKit UILabel UIMenu UIScene UIScreen UISlider UISwitch UITab UITextField UIView
    UIViewController UIWindow
    """

  private static let combine: String = """
    AnyCancellable AnyPublisher AnySubscriber Cancellable Combine CurrentValueSubject Deferred Empty Fail Future Just
    ObservableObject PassthroughSubject Published Publisher Publishers Record Scheduler Subject Subscriber Subscribers
    Subscription Subscriptions
    """

  private static let observation: String = "Observable Observation ObservationRegistrar Observations"

  private static let swiftData: String = """
    FetchDescriptor ModelActor ModelConfiguration ModelContainer ModelContext PersistentIdentifier PersistentModel Query
    Schema SchemaMigrationPlan SwiftData
    """

  private static let testing: String = """
    Attachment Bug Comment Confirmation ExitStatus Expectation Issue SourceLocation Suite Tag Test TestTrait Testing
    Trait XCTest XCTestCase
    """

  /// From the Objective-C runtime, which Foundation brings in, from the latest Foundation, and from Swift's and
  /// Retriever's further modules.
  private static let system: String = """
    AsyncThrowingStream Atomic Category ContinuousClock Darwin Ivar LiveList LiveQuery LiveValue Logger Method Mutex
    ObjectiveC OptimisticChange ProgressManager ProgressReporter QueryState QueryStore RetrieverQueries
    """

  private static let literals: String = """
    BooleanLiteralType ExpressibleByBooleanLiteral ExpressibleByFloatLiteral ExpressibleByIntegerLiteral
    ExpressibleByStringInterpolation ExtendedGraphemeClusterLiteralType FloatLiteralType IntegerLiteralType
    StringInterpolation StringLiteralType UnicodeScalarLiteralType
    """
}
