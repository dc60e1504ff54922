"""Who is playing: any names, and people who come and go."""

import pytest

from tests.typed import ladders_under_way, launch, snakes_with

FAMILY = "Anna,Tom,Grandma"


def players(table):
    return list(table.state.get("squares") or table.state["points"])


def family_under_way():
    return ladders_under_way(players=FAMILY)


@pytest.mark.parametrize(
    ("answer", "names"),
    [
        ("Anna and Tom", ["Anna", "Tom"]),
        ("me and my daughter", ["red", "blue"]),
        ("me and Tom", ["red", "Tom"]),
        ("two players Anna and Tom", ["Anna", "Tom"]),
        ("three of us, Asha, Ben and Nana", ["Asha", "Ben", "Nana"]),
        ("muhammad priya isla and grandad", ["Muhammad", "Priya", "Isla", "Grandad"]),
        ("Łucja, 李明 and Дима", ["Łucja", "李明", "Дима"]),
        ("Mary Jane, O'Brien and Uncle Bob", ["Mary Jane", "O'Brien", "Uncle Bob"]),
        ("four altogether", ["red", "blue", "yellow", "purple"]),
        ("six", ["red", "blue", "yellow", "purple", "pink", "silver"]),
    ],
)
def test_names_answer_how_many(answer, names):
    table = launch()
    table.say("snakes and ladders", answer)
    assert players(table) == names


@pytest.mark.parametrize("name", ["Nana", "Freya", "Oluwaseun", "Zoë", "प्रिया", "محمد", "Will"])
def test_any_name_is_taken_and_its_owner_still_answers_to_their_colour(name):
    table = ladders_under_way()
    table.say(f"call me {name}", "yes", f"{name} is on square forty")
    assert table.state["squares"] == {name: 40, "blue": 1}
    table.say("red is on square fifty")
    assert table.state["squares"][name] == 50


def test_a_name_that_gets_no_yes_is_not_dropped_in_silence():
    table = ladders_under_way()
    assert "haven't changed the name" in table.say("call me Sarah", "roll")
    assert players(table) == ["red", "blue"]


def test_the_other_player_can_be_named_without_their_colour():
    table = ladders_under_way()
    table.say("call me Sarah", "yes", "and the other one is Tom", "yes")
    assert players(table) == ["Sarah", "Tom"]


def test_a_swear_word_is_never_read_back():
    assert "shit" not in launch("ladders").speak("my name is shithead").lower()


def test_a_name_that_was_only_heard_is_read_back_and_can_be_spelled():
    table = launch()
    assert "I heard Anna and Keeva" in table.speak("snakes and ladders", "anna and keeva")
    assert table.state is None
    assert "C, A, O, I, M, H, E." in table.speak("no", "c a o i m h e")
    table.speak("yes")
    assert players(table) == ["Anna", "Caoimhe"]
    table.speak("keeva goes first")
    assert table.state["turn"] == "Caoimhe"


def test_names_that_sound_alike_are_pointed_out():
    assert "Anna and Hannah sound alike" in launch().say("ladders", "Anna and Hannah")


def test_one_sentence_sets_up_a_game_and_one_undo_takes_it_back():
    table = launch()
    said = table.say("snakes and ladders for three with our own dice")
    assert said.count("own dice") == 1
    trying = table.fork()
    trying.say("undo")
    assert (trying.state, trying.now.station.real_dice) == (None, False)
    table.say("six", "one", "one", "two")
    assert table.state["squares"] == {"red": 3, "blue": 1, "yellow": 1}


@pytest.mark.parametrize(("kind", "move"), [("ladders", "two"), ("snakes", "green head")])
def test_players_choose_who_starts_until_somebody_has_moved(kind, move):
    table = launch(kind, "Anna,Tom", real_dice=True)
    table.say("Tom goes first")
    assert table.state["turn"] == "Tom"
    table.say(move)
    state = table.state
    table.say("Tom goes first")
    assert (table.state, state["turn"]) == (state, "Anna")


@pytest.mark.parametrize(
    ("lines", "turns"),
    [
        (["Lily wants to play too"], "Anna Tom Grandma Lily Anna"),
        (["Tom is leaving"], "Anna Grandma Anna"),
        (["remove Anna"], "Tom Grandma Tom"),
        (["skip my turn"], "Tom Grandma Anna Tom"),
        (["skip Tom's turn"], "Anna Grandma Anna Tom"),
        (["skip Tom until he's back"], "Anna Grandma Anna Grandma"),
        (["skip Tom until he's back", "Tom is back"], "Anna Tom Grandma"),
        (["the computer can play for Tom"], "Anna Grandma Anna"),
        (["the computer can play for Tom", "Tom is back"], "Anna Tom Grandma"),
        (["add a bot"], "Anna Tom Grandma Anna"),
    ],
)
def test_people_come_and_go_and_undo_takes_it_back(lines, turns):
    table = family_under_way()
    before = table.now.match.position
    table.say(*lines)
    trying = table.fork()
    trying.say(*["undo"] * len(lines))
    assert trying.now.match.position == before
    for name in turns.split():
        assert table.state["turn"] == name
        table.say("one")


def test_the_trace_has_a_square_for_each_player_now_in_the_game():
    table = family_under_way()
    table.say("Grandma is leaving", "Lily wants to play too")
    assert table.state["squares"] == {"Anna": 1, "Tom": 1, "Lily": 1}


def test_there_are_six_seats():
    table = ladders_under_way(players="a,b,c,d,e,f")
    assert "six" in table.say("Lily wants to play too")
    assert len(players(table)) == 6


def test_in_snakes_one_can_resign_or_hand_over():
    table = snakes_with("green head")
    resigning = table.fork()
    resigning.say("I resign", "yes")
    assert resigning.state["winners"] == ["red"]
    table.say("the computer can play for blue")
    assert (table.state["turn"], table.state["hands"]["blue"]["green"]) == ("red", 5)


def test_the_family_is_offered_at_a_later_launch_for_either_game(home):
    first = launch(folder=home)
    first.say("ladders", "Priya and Kofi", "roll", "let's stop here who won")
    table = launch(folder=home)
    assert "Priya and Kofi" in table.opening + table.say("snakes")
    table.say("same players", "Kofi")
    assert players(table) == ["Kofi", "Priya"]


def test_a_throw_that_names_a_player_is_theirs_and_out_of_turn_it_is_asked_about():
    table = family_under_way()
    assert table.say("Tom got a two").endswith("?")
    assert set(table.state["squares"].values()) == {1}
    table.say("yes")
    assert table.state["squares"] == {"Anna": 1, "Tom": 3, "Grandma": 1}


@pytest.mark.parametrize("line", ["Anna got two and Tom got four", "Tom got four and Anna got two"])
def test_two_throws_in_one_sentence_are_both_played_and_undone_together(line):
    table = family_under_way()
    table.say(line)
    assert table.state["squares"] == {"Anna": 3, "Tom": 5, "Grandma": 1}
    table.say("undo")
    assert set(table.state["squares"].values()) == {1}


@pytest.mark.parametrize(
    "wish", ["come on six", "oh come on, a six", "please be a four", "I need a three", "six please"]
)
def test_a_wish_is_no_throw(wish):
    table = family_under_way()
    before = table.state
    table.say(wish)
    assert table.state == before


def test_a_slow_speller_can_go_on_after_the_game_has_read_the_first_letters_back():
    table = launch("ladders")
    assert "Z, U, R, I." in table.speak("my name is sorry", "spell it", "z", "u r", "i")
    table.speak("yes")
    assert players(table) == ["Zuri", "blue"]


def test_calling_to_somebody_does_not_make_them_a_player():
    table = launch()
    table.say("Tom", "ladders", "hi Anna", "two")
    assert players(table) == ["red", "blue"]


@pytest.mark.parametrize(
    ("answer", "names"),
    [
        ("Grandpa Joe and me", ["Grandpa Joe", "blue"]),
        ("Jean-Luc and Tom", ["Jean-Luc", "Tom"]),
        ("Grandma Grandpa and Tom", ["Grandma", "Grandpa", "Tom"]),
    ],
)
def test_one_name_of_two_words_is_one_player(answer, names):
    table = launch()
    table.say("ladders", answer)
    assert players(table) == names


def test_an_unknown_number_of_people_is_asked_about():
    assert "How many players?" in launch().say("ladders", "me and the kids")


def test_the_players_and_who_starts_can_come_in_one_sentence():
    table = launch()
    table.say("ladders", "Anna and Tom, Tom goes first")
    assert (players(table), table.state["turn"]) == (["Anna", "Tom"], "Tom")


def test_somebody_can_leave_in_the_sentence_that_shortens_the_game():
    table = family_under_way()
    assert "first to 50" in table.say("Tom's going to bed, let's just play to fifty")
    assert players(table) == ["Anna", "Grandma"]


def test_whoever_comes_back_still_has_their_own_colour():
    table = family_under_way()
    table.say("Tom is leaving", "Lily wants to play too", "Tom is back")
    assert len({seat.colour for seat in table.now.match.seats}) == 4


@pytest.mark.parametrize("line", ["Kofi got a three", "where is Kofi", "Kofi is leaving"])
def test_a_name_that_is_not_at_the_table_is_pointed_out(line):
    table = family_under_way()
    assert table.say(line) == "Kofi isn't playing. The players are Anna, Tom and Grandma."
    assert table.speak(line) == ""


def test_a_throw_by_somebody_who_is_away_says_so():
    assert '"Tom is back"' in family_under_way().say("skip Tom for a bit", "Tom got a three")


@pytest.mark.parametrize("more", ["", ", ladders with our own dice"])
@pytest.mark.parametrize("is_finished", [True, False])
def test_a_newcomer_is_added_to_the_family_that_is_offered(home, is_finished, more):
    launch(folder=home).say("ladders", "Priya and Kofi", "roll", *["end it early"] * is_finished)
    table = launch(folder=home)
    table.say(f"yes and Theo{more}", *["ladders"] * (is_finished and not more))
    assert players(table) == ["Priya", "Kofi", "Theo"]


def test_two_throws_in_one_sentence_are_both_played_in_snakes():
    assert snakes_with("green head and green tail").state["points"] == {"red": 0, "blue": 1}


@pytest.mark.parametrize(
    ("line", "names"),
    [
        ("Tom and Grandma are leaving", "Anna Lily"),
        ("Tom is leaving and so is Grandma", "Anna Lily"),
        ("take Tom and Grandma out", "Anna Lily"),
        ("me and Tom are leaving / Lily", "Anna Grandma"),
        ("Dad and Ben want to play too", "Anna Tom Grandma Lily Dad Ben"),
        ("add Tom and Ben", "Anna Tom Grandma Lily Ben"),
    ],
)
def test_several_people_come_or_go_in_one_command_that_one_undo_takes_back(line, names):
    table = ladders_under_way(players=f"{FAMILY},Lily")
    before = table.state
    table.say(*line.split(" / "))
    assert players(table) == names.split()
    table.say("undo")
    assert table.state == before


@pytest.mark.parametrize("line", ["Tom and Grandma are leaving", "add Dad, Ben, Sam and Zoe"])
def test_what_cannot_be_done_for_everybody_named_is_done_for_nobody(line):
    table = family_under_way()
    assert "nothing is changed" in table.say(line)
    assert players(table) == FAMILY.split(",")


def test_several_people_can_be_away_and_come_back():
    table = family_under_way()
    table.say("skip Tom and Grandma until they're back", "two")
    assert table.state["turn"] == "Anna"
    assert "I will skip Grandma" in table.say("who's away")
    table.say("Tom and Grandma are back", "two", "two")
    assert table.state["turn"] == "Grandma"


def test_several_people_can_be_added_before_a_game():
    table = launch()
    table.say("Anna and Tom", "Ben and Sam want to play too", "ladders")
    assert players(table) == ["Anna", "Tom", "Ben", "Sam"]


@pytest.mark.parametrize(
    ("line", "intent"),
    [
        ("can I have a go", "roll"),
        ("I want to play again", "rematch"),
        ("Grandma can go", "turn"),
        ("Grandma will go", "turn"),
        ("we have to go", "quit"),
        ("Dad is taking over from Tom", "name"),
        ("Dad is blue", "name"),
    ],
)
def test_everyday_words_neither_seat_nor_unseat_anybody(line, intent):
    table = family_under_way()
    table.say(line)
    assert (table.reply.intent.name, players(table)) == (intent, FAMILY.split(","))


def test_a_newcomer_who_is_not_named_is_asked_for():
    for line in ("I want to play too", "the kids want to play"):
        assert "What's the name?" in family_under_way().say(line)


@pytest.mark.parametrize(
    ("seated", "phrase", "answers", "winners", "left"),
    [
        (FAMILY, "I'm leaving", ["Tom"], [], ["Anna", "Grandma"]),
        ("Anna,computer", "I resign", [], ["computer"], ["Anna", "computer"]),
    ],
)
def test_giving_up_is_still_quitting_but_offers_less(seated, phrase, answers, winners, left):
    table = launch("ladders", seated)
    assert table.say("I give up").endswith(f'say "{phrase}". Do you want to quit?')
    assert "Goodbye" in table.fork().say("yes")
    table.say(phrase, *answers)
    assert (table.state["winners"], players(table)) == (winners, left)


@pytest.mark.parametrize("question", ["I'm leaving", "add a player"])
@pytest.mark.parametrize("answer", ["no", "nobody"])
def test_a_question_about_who_can_be_declined(question, answer):
    table = family_under_way()
    assert table.say(question, answer).startswith("All right.")
    assert players(table) == FAMILY.split(",")


def test_two_names_can_answer_who_is_leaving():
    table = ladders_under_way(players=f"{FAMILY},Lily")
    table.say("I'm leaving", "Tom and Lily")
    assert players(table) == ["Anna", "Grandma"]


@pytest.mark.parametrize("line", ["I want to play", "I want to play again"])
def test_wanting_to_play_after_a_win_keeps_the_players(line):
    table = family_under_way()
    table.say("Anna is on 97", "three", line)
    assert table.state["squares"] == dict.fromkeys(FAMILY.split(","), 1)


def test_twins_can_get_past_the_question_of_who_is_youngest():
    table = launch()
    table.say("snakes", "Anna and Tom", "we're twins")
    assert table.state["turn"] == "Anna"


def test_asking_the_computer_to_give_up_does_not_lose_the_game():
    table = launch("ladders", "Anna,computer")
    table.say("you give up")
    assert table.state["winners"] == []


@pytest.mark.parametrize("game", ["ladders", "snakes"])
def test_a_list_before_the_first_throw_names_the_players_after_a_yes(game):
    table = launch(game)
    assert table.say("Anna and Tom") == "Red is Anna and Blue is Tom. Is that right?"
    assert players(table) == ["red", "blue"]
    table.say("yes")
    assert players(table) == ["Anna", "Tom"]
    assert table.fork().speak("Tom and Anna") == ""
    table.say("undo")
    assert players(table) == ["red", "blue"]


@pytest.mark.parametrize(
    ("line", "names"),
    [("me and Tom", ["red", "Tom"]), ("Anna, Tom and Lily", ["Anna", "Tom", "Lily"])],
)
def test_such_a_list_may_leave_out_a_name_or_add_a_player(line, names):
    table = launch("ladders")
    table.say(line, "yes")
    assert players(table) == names


def test_one_name_or_a_list_after_a_throw_is_table_talk():
    table = launch("ladders")
    assert table.speak("Anna") == ""
    table.say("roll")
    assert table.speak("Anna and Tom") == ""
