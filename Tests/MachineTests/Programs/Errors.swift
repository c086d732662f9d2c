enum Fault: Error, Equatable {
  case missing
  case refused(code: Int)
}

struct Outage: Error { let minutes: Int }

final class Fragile {
  init(breaks: Bool) throws { if breaks { throw Fault.missing } }
  var reading: Int { get throws { throw Outage(minutes: 1) } }
}

func attempt(_ number: Int) throws -> Int {
  defer { print("cleaned", number) }
  switch number {
  case 0: throw Fault.missing
  case 1, 2: throw Fault.refused(code: number * 200)
  case 3: throw Outage(minutes: 5)
  default: return number
  }
}

func strictly(_ fails: Bool) throws(Fault) { if fails { throw .refused(code: 1) } }
func twice(_ work: () throws -> Int) rethrows -> Int { try work() + work() }
func either(_ first: Bool, _ second: @autoclosure () -> Bool) -> Bool { first ? true : second() }

func runErrors() {
  for number in 0...4 {
    do {
      defer { print("first deferred") }
      defer { print("second deferred") }
      print("got", try attempt(number))
    } catch Fault.missing {
      print("missing")
    } catch Fault.refused(let code) where code >= 400 {
      print("refused", code)
    } catch let outage as Outage {
      print("outage", outage.minutes)
    } catch {
      print("other", error as? Fault == .refused(code: 200))
    }
  }
  print((try? attempt(0)) ?? -1, try! attempt(9), twice { 2 })
  print((try? Fragile(breaks: true)) == nil, (try? Fragile(breaks: false).reading) ?? -1)
  do {
    do { _ = try [4, 0, 5].map(attempt) } catch is Outage { print("not this") }
  } catch { print("outer", error) }
  do { try strictly(true) } catch { print(error == .refused(code: 1)) }
  let results = [Result { try attempt(5) }, Result { try attempt(0) }]
  for result in results {
    let text = result.map { $0 + 1 }.flatMap { .success("\($0)") }
    switch text.mapError({ _ in Outage(minutes: 2) }) {
    case .success(let text): print("success", text)
    case .failure(let outage): print("failure", outage.minutes)
    }
  }
  print(results.compactMap { try? $0.get() }, either(true, try! attempt(0) == 0))
}
