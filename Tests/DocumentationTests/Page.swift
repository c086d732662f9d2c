import FlowSystem
import Testing

/// A Markdown page, as the code blocks in it.
struct Page: Sendable, CustomTestStringConvertible {
  struct Block {
    /// The words after the opening fence: `flow`, `file=signup.flow`.
    var words: [String]
    var lines: [String]
    /// The line of the opening fence.
    var line: Int

    var text: String { lines.map { $0 + "\n" }.joined() }
    var fileName: String? { words.first { $0.hasPrefix("file=") }.map { String($0.dropFirst(5)) } }
  }

  var path: String
  var text: String

  var testDescription: String { Paths.name(of: path) }

  var blocks: [Block] {
    var blocks: [Block] = []
    var opening: (fence: Substring, indent: Int)?
    for (number, line) in zip(1..., text.split(separator: "\n", omittingEmptySubsequences: false)) {
      let content = line.drop { $0 == " " }
      if let (fence, indent) = opening {
        if content == fence {
          opening = nil
        } else {
          blocks[blocks.count - 1].lines.append(String(line.dropFirst(indent)))
        }
      } else if content.hasPrefix("```") {
        let fence = content.prefix { $0 == "`" }
        opening = (fence, line.count - content.count)
        let words = content.dropFirst(fence.count).split(separator: " ").map(String.init)
        blocks.append(Block(words: words, lines: [], line: number))
      }
    }
    return blocks
  }

  /// The files that its links lead to.
  var linkedPaths: [String] {
    text.matches(of: /\]\(([^):#\s]+)(?:#[^)]*)?\)/).map {
      Paths.normalized(Paths.join(Paths.folder(of: path), String($0.1)))
    }
  }
}
