"""The focus, and what changes about it."""

MANY_ELEMENTS = "".join(f"<p>Row {number}</p>" for number in range(400))


def test_a_page_that_takes_the_focus_starts_there(page, site, ear):
    heard = ear.during(lambda: page.goto(site("<h1>Beds</h1><input aria-label=Crop id=i><script>i.focus()</script>")))
    assert heard == ["Garden", "Crop, text field"]


def test_a_container_is_named_only_on_the_way_in(visit, press):
    visit("<a href=#>Top</a><nav aria-label=Beds><a href=#>Peas</a><a href=#>Kale</a></nav>")
    press("Tab")
    assert press("Tab") + press("Tab") == ["Beds, navigation landmark, Peas, link", "Kale, link"]


def test_a_dialog_that_is_added_to_a_large_page_is_heard_and_can_be_worked(visit, press):
    run = visit("<button id=b>Dig</button>" + MANY_ELEMENTS)
    press("Tab")
    dialog = "<div id=d role=dialog aria-modal=true aria-label=Dig aria-describedby=w><p id=w>Roots die</p>"
    controls = "<input type=checkbox aria-label=Sure id=y><button>No</button>"
    heard = run(f"document.body.insertAdjacentHTML('beforeend', '{dialog}{controls}'); y.focus()")
    heard.says("Dig, dialog, Roots die", "Sure")
    assert press("Space") == ["checked"]
    assert press("Tab") == ["No, button"]
    assert run("d.remove(); b.focus()") == ["Dig, button"]


def test_a_state_that_changed_while_the_focus_was_away_is_true(visit, press):
    run = visit("<input type=checkbox aria-label=Mulch id=c><button>Go</button>")
    press("Tab"), press("Space"), press("Tab")
    assert run("c.checked = false") == []
    press("Shift+Tab").says("Mulch", "not checked")


def test_a_new_name_and_a_new_error_are_said(visit, press):
    run = visit("<button id=b>Play</button><input id=i aria-label=Depth aria-errormessage=e><p id=e>Too deep</p>")
    press("Tab")
    assert run("b.textContent = 'Pause'") == ["Pause"]
    press("Tab")
    run("i.ariaInvalid = true").says("invalid", "Too deep")


def test_typing_is_echoed_once(visit, press):
    visit("<input aria-label=Crop>")
    press("Tab")
    assert press("k") + press("a") + press("Backspace") == ["k", "a", "a"]


def test_arrows_say_the_new_value_of_a_select_a_range_and_radio_buttons(visit, press):
    visit("""<select aria-label=Crop><option>Pea<option>Kale</select><input type=range aria-label=Depth value=4>
        <label><input type=radio name=r checked>Sun</label><label><input type=radio name=r>Shade</label>""")
    press("Tab").says("Crop", "Pea")
    assert press("ArrowDown") == ["Kale"]
    press("Tab")
    assert press("ArrowRight") == ["5"]
    press("Tab")
    press("ArrowDown").says("Shade", "2 of 2").never("not checked")


def test_each_part_of_a_date_is_heard_and_its_label_only_once(visit, press):
    visit("<h1>Beds</h1><label>Sown <input type=date value=2026-03-09></label>")
    press("Tab").says("Sown", "Month", "3")
    press("Tab").says("Day", "9").never("Sown")
    assert press("ArrowUp") == ["10"]


def test_a_combo_box_says_that_it_opens_each_option_and_the_choice(visit, press):
    run = visit("<input id=i role=combobox aria-label=Crop aria-expanded=false><ul id=l role=listbox hidden></ul>")
    press("Tab")
    run(
        "l.innerHTML = '<li role=option id=a>Pea<li role=option id=b>Kale'; l.hidden = false; i.ariaExpanded = true"
    ).says("expanded")
    run("i.ariaActiveDescendantElement = a").says("Pea", "1 of 2")
    run("i.ariaActiveDescendantElement = b").says("Kale", "2 of 2")
    run("i.value = 'Kale'; i.ariaExpanded = false; l.hidden = true").says("Crop", "Kale", "collapsed")


def test_a_list_box_starts_on_its_option(visit, press):
    visit(
        "<h1>Beds</h1><ul role=listbox aria-label=Crop tabindex=0 aria-activedescendant=b>"
        "<li role=option>Pea<li role=option id=b>Kale</ul>"
    )
    press("Tab").says("Crop", "Kale", "2 of 2").never("Pea")


def test_a_skip_link_leads_somewhere(visit, press):
    visit("<a href=#m>Skip</a><a href=#>Home</a><main id=m><h1>Beds</h1></main>")
    press("Tab")
    press("Enter").says("Beds, heading")


def test_the_focus_and_a_status_are_heard_in_a_closed_shadow_root(visit, press):
    run = visit("""<div id=h></div><script>const root = h.attachShadow({mode: "closed"});
        root.innerHTML = "<button>Sow</button><button>Reap</button><p role=status></p>"</script>""")
    assert press("Tab") + press("Tab") == ["Sow, button", "Reap, button"]
    assert run("root.lastChild.textContent = 'Ripe'") == ["Ripe"]


def test_the_focus_is_heard_once_in_frames_inside_frames(site, visit, press):
    inner = site("<button>Inner</button>", "inner")
    site(f"<iframe title=Deep src={inner}></iframe><button>Middle</button>", "middle")
    visit(
        "<iframe src=OTHER_SITE/middle></iframe><iframe srcdoc='<button>Own</button>'></iframe><button>Outer</button>"
    )
    for name in ["Inner", "Middle", "Own", "Outer"]:
        assert len(press("Tab", until=f"{name}, button")) == 1


def test_activating_says_only_what_changed(visit, ear):
    visit(
        "<h1>Beds</h1><label><input type=checkbox>Mulch</label>"
        "<div onclick=\"s.textContent = 'Dug'\">Dig</div><p role=status id=s>"
    )
    ear.move().says("Mulch", "not checked")
    assert ear.activate() == ["checked"]
    assert ear.activate("Dig") == ["Dug"]


def test_what_the_cursor_is_merely_on_may_change_in_silence(visit, ear):
    run = visit("<p id=p>Loading</p><button>Dig</button>")
    assert run("p.textContent = 'Ready'") == []
    assert ear.send({"type": "repeat"}) == ["Ready"]


def test_containers_that_last_are_not_named_again(visit, press):
    visit("<main><section aria-label=Beds><button onclick='b.focus(); this.remove()'>Dig</button><button id=b>Sow")
    press("Tab")
    assert press("Enter") == ["Sow, button"]


def test_a_button_that_disables_itself_says_so_and_then_does_nothing(visit, press, ear):
    visit("<button onclick=\"s.append('Sown'); this.disabled = true\">Sow</button><p id=s role=log>")
    press("Tab")
    assert sorted(press("Enter")) == ["Sown", "disabled"]
    assert ear.activate() == []


def test_the_first_item_of_a_menu_is_heard_after_the_menu_had_the_focus(visit):
    run = visit("<h1>Beds</h1><ul id=m role=menu tabindex=-1><li id=a role=menuitem tabindex=-1>Sow</ul>")
    run("m.focus()").says("menu")
    run("a.focus()").says("Sow")


def test_an_editor_that_makes_its_own_edits_is_echoed(visit, press):
    visit("<div contenteditable onbeforeinput='event.preventDefault(); this.append(event.data)'>Pe</div>")
    press("Tab")
    assert press("a", until="a") == ["a"]
