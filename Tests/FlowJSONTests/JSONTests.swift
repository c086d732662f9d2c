import FlowJSON
import Foundation
import Testing

struct JSONTests {
  @Test func keysKeepTheirOrder() {
    var value: JSON = ["z": 1, "a": [true, .null, 1.5], "m": [:]]
    value["b"] = "last"
    value["z"] = 2
    #expect(value.text() == #"{"z":2,"a":[true,null,1.5],"m":{},"b":"last"}"#)
  }

  @Test func indents() {
    let value: JSON = ["a": [1, []], "b": "x"]
    #expect(value.text(indented: true) == "{\n  \"a\": [\n    1,\n    []\n  ],\n  \"b\": \"x\"\n}")
  }

  @Test func anyTextSurvivesThisReaderAndFoundations() throws {
    let scalars = (Array(0...0x17F) + [0x301, 0x2028, 0x1F600]).compactMap { Unicode.Scalar($0) }
    let text = String(String.UnicodeScalarView(scalars))
    let written = JSON([text]).text()
    #expect(try JSON(parsing: written) == JSON([text]))
    #expect(try JSONDecoder().decode([String].self, from: Data(written.utf8)) == [text])
  }

  @Test(arguments: [
    (#" { "a" : [ 1 , -2.5e1 ] } "#, #"{"a":[1,-25.0]}"#),
    (#""\ud83d\ude00\u00e9\/""#, #""😀é/""#),
    (#""\ud83d""#, "\"\u{FFFD}\""),
    ("\u{FEFF}null", "null"),
    ("", "expected a value on line 1"),
    ("[1,\n]", "expected a value on line 2"),
    ("01", "expected the end of the text on line 1"),
    ("1.", "expected a digit on line 1"),
    ("1e999", "expected a smaller number on line 1"),
    (#"{"a" 1}"#, "expected ':' on line 1"),
    (#""a"#, "expected a closing quote on line 1"),
    (#""\u12""#, "expected four hexadecimal digits on line 1"),
    (String(repeating: "[", count: 1000), "expected less nesting on line 1"),
  ])
  func reads(text: String, result: String) {
    let found: String
    do { found = try JSON(parsing: text).text() } catch { found = error.description }
    #expect(found == result)
  }
}
