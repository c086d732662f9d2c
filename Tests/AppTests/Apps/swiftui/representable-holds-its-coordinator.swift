// finds: retain-cycle Scanner
import SwiftUI

@main
struct Sample: App {
  var body: some Scene { WindowGroup { Till() } }
}

final class Scanner: UIViewController {
  var delegate: AnyObject?
}

struct ScannerView: UIViewControllerRepresentable {
  final class Coordinator {
    var scanner: Scanner?
  }

  func makeCoordinator() -> Coordinator { Coordinator() }

  func makeUIViewController(context: Context) -> Scanner {
    let scanner = Scanner()
    scanner.delegate = context.coordinator
    context.coordinator.scanner = scanner
    return scanner
  }

  func updateUIViewController(_ scanner: Scanner, context: Context) {}
}

struct Till: View {
  @State private var scans = false

  var body: some View {
    Button("Scan") { scans = true }.sheet(isPresented: $scans) { ScannerView() }
  }
}
