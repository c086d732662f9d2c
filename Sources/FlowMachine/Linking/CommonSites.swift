/// The calls that the machine makes so often that looking them up by name would show.
final class CommonSites {
  let dynamicMember, unknownMember, equal, wrappedValue, projectedValue: CallSite

  init(_ program: Program) {
    dynamicMember = program.site("subscript", ["dynamicMember"])
    unknownMember = program.site("_unknownMember", ["", "", ""])
    equal = program.site("==", ["", ""])
    (wrappedValue, projectedValue) = (program.site("wrappedValue"), program.site("projectedValue"))
  }
}
