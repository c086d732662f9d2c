import FlowLanguage

/// The reverse of `Packer`. Flags and the idiom are no part of a packed state, and must be in place.
extension World {
  mutating func unpack(
    _ rows: Range<Int>, of states: borrowing Words, store: borrowing WordSet,
    into layout: inout Layout
  ) {
    layout.parts.removeAll()
    layout.outwardReferences.removeAll()
    var count = 1
    for row in rows {
      let size = Int(store.words[store.rows(of: Int(states[row])).lowerBound])
      layout.parts.append(.init(number: states[row], objects: count..<count + size))
      count += size
    }
    forgetObjects()
    objects.reset(to: Object(.screen), count: count)
    self[.gone].traits = .freed
    presence.reset(to: [], count: count)
    census = Census(root: ObjectID(1), liveCount: count - 1, nextSerial: Int32(2 * count))

    var reader = Reader()
    for part in layout.parts.indices.reversed() {
      reader = Reader(part: part, rows: store.rows(of: Int(layout.parts[part].number)))
      _ = reader.word(store)
      let (firstValue, firstReference) = (values.count, layout.outwardReferences.count)
      for row in layout.parts[part].objects {
        unpackRecord(of: ObjectID(row), &reader, store, &layout)
      }
      layout.parts[part].values = firstValue..<values.count
      layout.parts[part].references = firstReference..<layout.outwardReferences.count
    }
    // The reader is now past the objects of part 0.
    unpackRemainder(&reader, store, &layout)

    for row in 1..<count {
      guard let creator = live(objects[row].creator) else { continue }
      objects[row].creatorVariant = self[creator].variant
    }
    noteCoveredLayers()
    look()
    stopLooking(keepsNewView: true)
  }

  private mutating func unpackRecord(
    of id: ObjectID, _ reader: inout Reader, _ store: borrowing WordSet, _ layout: inout Layout
  ) {
    let header = RecordHeader(word: reader.word(store))
    let fields = header.fields
    self[id].kind = header.kind
    self[id].traits = header.traits
    self[id].serial = Int32(id.index)
    if self[id].hasCode {
      self[id].variant = VariantID(reader.value(store))
      self[id].type = facts(of: id).type
      let site = reader.value(store)
      self[id].site = site < 0 ? nil : StatementID(site)
    } else {
      self[id].stackName = ID(reader.value(store))
    }
    if header.kind == .tabs { layout.parts[reader.part].hasTabs = true }

    if fields.contains(.creator) {
      self[id].creator = reader.object(store, &layout)
      if self[id].creator == .gone { self[id].creatorVariant = VariantID(reader.value(store)) }
    }
    self[id].ancestor =
      fields.contains(.ancestor) ? reader.object(store, &layout) : self[id].creator
    if header.tenure != .unowned {
      own(id, as: header.tenure, by: fields.contains(.owner) ? reader.object(store, &layout) : nil)
    }
    if fields.contains(.anchor) { self[id].anchor = reader.object(store, &layout) }
    while fields.contains(.contents), let view = reader.object(store, &layout) {
      link(view, to: id, in: .views)
      retain(view)
    }
    if fields.contains(.partner) { self[id].givenStack = reader.object(store, &layout) }
    guard self[id].hasCode else { return }

    self[id].members = Int32(values.count)
    for _ in 0..<members(of: id).count { values.append(reader.value(store)) }
    if facts(of: id).isStrongObserver { retain(id) }
    if header.traits.contains(.keepsSelf) { retain(id) }
    if header.traits.contains(.keepsStack), let stack = self[id].givenStack { retain(stack) }
    if let delegate = strongDelegate(of: id) { retain(delegate) }
  }

  private mutating func unpackRemainder(
    _ reader: inout Reader, _ store: borrowing WordSet, _ layout: inout Layout
  ) {
    census.isWidthSwapped = reader.value(store) != 0
    for setting in book.appVars { settings[setting.index].value = reader.value(store) }

    for _ in 0..<reader.value(store) {
      let content = reader.object(store, &layout) ?? .gone
      let presenter = reader.object(store, &layout) ?? .gone
      let options = reader.word(store)
      retain(content)
      layers.append(
        Layer(
          content: content, style: ModalStyle(number: options >> 1), isLocked: options & 1 != 0,
          presenter: presenter))
    }
    for _ in 0..<reader.value(store) { unpackCall(&reader, store, &layout) }

    var serial = Int32(objects.count)
    while !reader.rows.isEmpty, let id = reader.object(store, &layout) {
      self[id].serial = serial
      serial += 1
    }
  }

  private mutating func unpackCall(
    _ reader: inout Reader, _ store: borrowing WordSet, _ layout: inout Layout
  ) {
    let statement = StatementID(reader.value(store))
    guard case .call(let operation, let capture, _) = book.statements[statement] else {
      preconditionFailure("Only a call statement leaves a call pending")
    }
    var call = PendingCall(
      statement: statement, operation: operation, capture: capture,
      callerType: TypeID(reader.value(store)),
      frame: Frame(reader.object(store, &layout) ?? .gone), isNew: false)
    if call.frame.object != .gone {
      call.frame.subject = reader.peer(store, &layout)
      call.frame.releasee = reader.peer(store, &layout)
      call.audience = reader.peer(store, &layout)
      call.frame.isLeaving = reader.value(store) != 0
      call.frame.bindings = Values(start: Int32(values.count), count: Int32(reader.value(store)))
      for _ in call.frame.bindings.rows { values.append(reader.value(store)) }
      if capture == .strong { retain(call.frame.object) }
    }
    pendingCalls.append(call)
  }
}

/// A position in the words of a part.
private struct Reader {
  var part = 0
  var rows = 0..<0

  @inline(__always)
  mutating func word(_ store: borrowing WordSet) -> UInt32 { store.words[rows.removeFirst()] }

  @inline(__always)
  mutating func value(_ store: borrowing WordSet) -> Int { word(store).unpacked }

  @inline(__always)
  mutating func object(_ store: borrowing WordSet, _ layout: inout Layout) -> ObjectID? {
    let place = Place(word: word(store))
    if place == .nowhere { return nil }
    if place == .gone { return .gone }
    let id = ObjectID(layout.parts[place.part].objects.lowerBound + place.position)
    if place.part != part { layout.outwardReferences.append((id, place)) }
    return id
  }

  mutating func peer(_ store: borrowing WordSet, _ layout: inout Layout) -> Peer? {
    object(store, &layout).map { Peer(id: $0, type: TypeID(value(store))) }
  }
}
