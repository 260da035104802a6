import Navigation
import UITree

/// VoiceOver on iOS, in Safari. A container is never a stop: it is a suffix on its first and last items.
///
/// The recordings are from a11ysupport.io, and those of iOS 27 from flutter-a11y-techniques.
struct VoiceOverWebStyle: Arrangement {
  let extraSteps: ExtraSteps = [.captions, .wholeDates]
  let countsChoices = true

  /// 13.4 to 16.1: no region's name is said. Only new nodes are, so text that takes the place of other text is a
  /// removal and an addition.
  let liveBehaviour = LiveBehaviour(saysWholeLine: false, replacement: [.additions], speaksByRegion: true)

  /// `[TABLE NAME] [HEADERS] NAME [VALUE] [dimmed] ROLE [STATES] [POSITION] [required] [invalid] [CONTAINERS]`
  func description(of element: Element) -> [Part] {
    var parts = Parts()
    let table = (element.opened + element.entered).first { $0.isTable && element.node.cell != nil }
    parts.add(table?.name, if: table?.caption == nil)
    parts.add(.selected, if: element.states[.selected])
    parts.add(headers: element.table.headers)
    parts.add(element.label)
    parts.add(element.value, if: element.term != .button)
    // 14.4: a slider gives its value, and then how far along that is.
    parts.add(element.percentage(inStepsPerPercent: 10))
    // 18.7: `aria-description` is called one, and comes before the role.
    if let description = element.ariaDescription { parts.add([.term(.description), .text(description, context: nil)]) }
    parts.add(.dimmed, if: element.states[.disabled])
    parts.addHeading(of: element.node)
    parts.add(roleAndState(of: element))
    parts.add(element.position, if: element.isChoice)
    // 12.3: whatever is in a required group is required.
    parts.add(.required, if: element.states[.required] || element.inside.contains(where: \.isRequired))
    parts.add([.readOnly: .readOnly, .invalid: .invalid], in: element.states)
    parts.addCurrentAndSort(in: element.states)
    parts.add(element.details)
    parts.add(place(of: element, entering: table))
    parts.add(listEdges(at: element))
    parts.add(landmarkEdges(at: element))
    return parts.all
  }

  func hint(for element: Element) -> [Part] {
    Parts.of { parts in
      parts.add(element.otherDescription)
      guard !element.states.containsAny(of: [.disabled, .readOnly]) else { return }
      parts.add(.toggleHint, if: element.term == .switchButton)
      parts.add(.editHint, if: element.takesText)
      parts.add(.adjustHint, if: element.term == .adjustable)
    }
  }

  /// 13.4: a disclosure says its name again.
  func change(from old: Element, to new: Element, whole: () -> [Part]) -> [Part] {
    let hasOpenedOrClosed = old.states[.expanded] != new.states[.expanded] && !new.isRenamed(since: old)
    return (hasOpenedOrClosed ? new.label : []) + new.news(since: old)
  }

  /// 15.0: `aria-roledescription` is ignored.
  private func roleAndState(of element: Element) -> [Part] {
    // 15.5: a summary has no role and no state. 18.5: a mixed toggle is a check box, with no state.
    if element.term == .summary { return [] }
    if element.term == .toggleButton, element.states[.mixed] { return [.term(.checkbox)] }
    return Parts.of { parts in
      parts.add(element.term == .button && element.popup != nil ? .menuButton : element.term)
      parts.add(.image, if: element.states[.wrapsImage])
      parts.add(element.popup)
      parts.add(.listBoxPopup, if: element.isComboBox && element.term != .select)
      parts.add(element.switchState)
      parts.add(element.checkState)
      parts.add(element.pressedState)
      // 14.0: a select does not say that it is collapsed.
      if element.term != .select { parts.add([.expanded: .expanded, .collapsed: .collapsed], in: element.states) }
    }
  }

  /// 14.8: a header in the corner claims both roles.
  private func place(of element: Element, entering table: Group?) -> [Part] {
    Parts.of { parts in
      let cell = element.node.cell
      let isCorner = cell?.header != nil && cell?.row == 1 && cell?.column == 1
      if isCorner { parts.add([.term(.rowHeader), .term(.columnHeader)]) } else { parts.add(element.headerTerm) }
      parts.add(place: element.table)
      parts.add(.start, around: [.term(.table)], if: element.opened.contains(where: \.isTable))
      parts.add(table?.size ?? [])
      parts.add(.end, around: [.term(.table)], if: element.closed.contains(where: \.isTable))
    }
  }

  /// 27: "list start, 1 of 3", and then "3 of 3, list end".
  private func listEdges(at element: Element) -> [Part] {
    Parts.of { parts in
      for list in element.opened where list.isList { parts.add(.start, around: [.term(list.term)]) }
      parts.add(element.position, if: !element.isChoice)
      for list in element.closed.reversed() where list.isList { parts.add(.end, around: [.term(list.term)]) }
      parts.add(element.inside.last { $0.term == .term || $0.term == .definition }?.term, if: element.kind.isAtElement)
    }
  }

  /// 15.3: a landmark follows its first item. Only a region's end was recorded.
  private func landmarkEdges(at element: Element) -> [Part] {
    Parts.of { parts in
      for group in element.entered.reversed() {
        // 12.3: a legend starts a "form".
        let isAtLegendOfFieldset = group.term == .group && group.control == nil && element.kind.isAtGroup
        parts.add(.start, around: [.term(.form)], if: isAtLegendOfFieldset)
        guard group.isLandmark else { continue }
        parts.add(group.name)
        // 12.4: with a role description, it has no role at all.
        parts.add(group.term, if: group.roleDescription == nil)
        parts.add(.landmark)
      }
      for region in element.closed where region.term == .region && region.stops.count > 1 {
        parts.add(.landmarkEnd)
        parts.add(region.name)
        parts.add(.region)
      }
    }
  }
}
