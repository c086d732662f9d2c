/// A table is a list whose rows have every column's cell.
struct Table<Value, Rows, Columns>: _Arranging {
  var content: Any?

  init(
    _ data: Any, selection: Binding<Any>? = nil, sortOrder: Binding<Any>? = nil,
    @ViewBuilder columns: () -> Columns
  ) {
    let cells = _members(of: columns()).compactMap { $0.view as? TableColumn }.compactMap {
      $0.cell
    }
    content = List(data, selection: selection) { row in
      _ViewList(items: cells.map { $0(row) }, positions: Array(cells.indices))
    }
  }

  init(
    of type: Any? = nil, selection: Binding<Any>? = nil, sortOrder: Binding<Any>? = nil,
    @ViewBuilder columns: () -> Columns, @ViewBuilder rows: () -> Rows
  ) {
    let values = _members(of: rows()).compactMap {
      _findPart(of: $0.view) { $0 is TableRow }?.value
    }
    self.init(values, selection: selection, columns: columns)
  }
}

struct TableRow<Value>: View {
  let value: Value

  init(_ value: Value) { self.value = value }
}

struct TableColumn<Value, Sort, Content, Label>: View {
  let cell: ((Value) -> Content)?

  init(_ title: Any?, value: Any?) { cell = nil }

  init(
    _ title: Any?, value: Any? = nil, comparator: Any? = nil,
    @ViewBuilder content: @escaping (Value) -> Content
  ) {
    cell = content
  }
}
