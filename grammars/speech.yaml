# How people talk around a command, whatever the command is. See docs/architecture.md.

# Sounds of thinking, which are dropped wherever they come.
hesitations: [um, umm, uh, er, erm, hmm, ah]

# Before a command that a question has just put to the player, these answer it: "yes, a three".
agreements: ["yes", yeah, yep, okay]

# What may come before any command.
fillers: [
  okay, right, alright, so, well, now, please, oh, ooh, hey, and, then, "yes", yeah, yep, sorry, actually,
  excuse me, come on, go on, right then, okay then, i think, wait, hang on, hold on, thanks,
  thank you, great, good, cool, fine, quick, maybe, my turn, my go, hey game, sure, hello, hi,
  yay, ugh, oops, whoops, aw, wow, anyway, but, also, look, listen, i said, this is boring, i'm bored,
  it's bedtime, it's nearly bedtime, it's getting late, never mind, i mean, dear, lovely, brilliant,
  you know what, tell you what,
]

# What may come before a command that is more than a bare answer.
requests: [
  can you, could you, would you, will you, can we, could we, shall we, can i, could i, may i,
  let's, let me, i want to, we want to, i'd like to, we'd like to, i'll, we'll, i'm going to,
  we're going to, i need to, i want you to, i'd like you to, just, go ahead and, time to,
  it's time to, tell me, tell us, remind me, remind us, do you know, i wonder, let me know,
  try to, i'd love to, we need to, we have to, i have to, i'd rather, you can, i guess i'll,
  how about we, why don't we, we're ready to, i'm ready to, give me, give us, read me, read out,
  we'd love to, we should, i should, shall i, would you mind, do you want to, i'd better,
  we'd better, is it okay if i, can you tell, say, show me, i forgot, i don't know, check,
  i want, we want, we'd like, we can, make it so, is it okay if we, i was wondering, i want to know,
  i'd like to know, any chance we can, is there a way to,
]

# What may come after any command.
endings: [
  please, thanks, thank you, now, then, for me, for us, right now, this time, again, today,
  tonight, instead, i think, i guess, will you, would you, for now, at the moment, so far, already,
  okay, mate, love, if you can, if you would, cheers, exactly, here,
  for a change, this turn, this go, did you say, currently, buddy, yeah, dear, at all,
  for a moment, actually, though, anyway, do you think,
]

# Those of the last three lists that the recogniser favours.
commonest: [
  please, okay, let's, for me, can i, can you, can we, now, right, go on, i want to, i'll, thanks,
]

# What comes between a slip and its correction: "green, no wait, orange".
corrections: [
  no wait, wait no, no sorry, sorry, i mean, i meant, no i mean, sorry i mean, no actually,
  actually no, actually, make that, no make that, no make it, or rather, no hang on, hang on,
  oops, wait, "no",
]

# Exclamations that would otherwise pass for a filler and an answer.
never: [
  oh no, oh yes, oh yeah, ooh no, ooh yes, aw no, ugh no, oops no, wow yes, yay yes, oh stop, oh help,
  oh okay, look no, hello again,
]

# What joins the clauses of one sentence.
links: [and, then, with, for, but, using, also, plus, so, please, this time]

# Around one of the words after them, these make it a hope and not a throw: "come on, six".
wishes: [
  come on, come on come on, let it be, be, i hope it's, i hope for, hope it's, fingers crossed for,
  anything but,
]
wished_for: [one, two, three, four, five, six, head, tail, body, plus]

# A sentence that starts with one of these asks what is or would be so, and must change nothing.
questions: [
  is, are, was, were, am, has, does, did, do i, do we, do you, have i, have we, isn't, aren't, wasn't,
  what's, what if, what happens if, what would happen if, should i,
]
# Unless it starts with one of these.
proposals: [
  is there room, is there space, is it okay, is it alright, is it possible, is there a way, is there
  any way, do you want, do you mind, do you fancy, do you have a, does anyone mind,
]

# With one of these in it, a sentence that fits no template tells a wish, a memory or hearsay.
musings: [
  i wish, imagine, i hope, hoping, if only, wanted, i thought, thinks, dreamt, i bet, would have,
  could have, earlier, last time, last week, last year, yesterday, the other day, when i was, used to,
  remember when, board had, at school, nearly on, almost on, nearly got, almost got, nearly had,
  almost had, says first,
]
# Unless it goes on to ask for something.
asking: [so, please, let's, can we, can you, can i, could we, could you, may i, shall we, "now"]

# After one of these at the start of a sentence, what would be a request is being turned down.
refusals: [
  i don't want to, we don't want to, i don't want, we don't want, i didn't want, i didn't say,
  i never said, nobody wants, let's not, we're not going to, there's no need to, no need to, don't,
]
# Unless it has one of these, as "don't talk so fast" does.
qualifiers: [so, too, anymore, until, till, unless, while, stop]

# What wakes a smart speaker, as other engines write it at the start of a transcript.
wake_words: [
  okay nabu, ok nabu, okay naboo, ok naboo, okay nobu, hey nabu, nabu, hey jarvis, okay jarvis, jarvis,
  hey mycroft, mycroft, hey rhasspy, alexa, hey google, okay google, ok google, hey siri,
]

# In a sentence that fits no template, a number or a name after one of these is not the one meant.
denials: [not, wasn't, isn't, instead, than]
# And after one of these, "one" is no number.
before_pronoun: [
  the, this, that, which, other, last, next, each, either, any, "no", real, little, big, green,
  orange, new, same, dice, quick, short, good, wrong, right, old, different, ladders, snakes, another,
]

# By a question's cue: the first words of something short that tries to answer it.
answer_words:
  yes_no: ["yes", yeah, maybe, perhaps, possibly, probably, whatever]
  menu: [snakes, snake, ladders, ladder, both, neither, either]
  how_many: [one, two, three, four, five, six, seven, eight, nine, ten, me, lots, everyone, all]
  who_first: [me, both, neither]
  which_player: [me, both, neither]
  attach_due: [snake, number, both, neither]
  take_due: [snake, number, both, head, tail]
  colour_due: [both, neither, either, yellow, purple]

# Each word of the templates, with the other ways in which it is said.
said_as:
  what's: [what is]
  where's: [where is]
  who's: [who is]
  that's: [that is]
  it's: [it is]
  i'm: [i am]
  we're: [we are]
  you're: [you are]
  i've: [i have]
  we've: [we have]
  i'll: [i will]
  we'll: [we will]
  i'd: [i would]
  we'd: [we would]
  don't: [do not]
  didn't: [did not]
  let's: [let us]
  want to: [wanna]
  going to: [gonna]
  give me: [gimme]
  don't know: [dunno]
  dice: [die]
  peg: [counter, token, pawn]
  mom: [mum, mommy, mummy, mother]
  dad: [daddy, father]
  alright: [all right]

# Other spellings, which the recogniser need not know.
spelled_as:
  okay: [ok]
  and: ["n"]
  them: [em]
  color: [colour]
  grandad: [granddad]
  whoever is: [whoever's]
  hi: [hiya]
  there'll: [there will]
  peg is: [peg's, counter's, piece's]
  threw: [throwed]
  because: [cos, cause]
  please: [pls, plz]
  call word: [callword]
  can't: [cannot]
  come on: [cmon]
  neighbor: [neighbour]
  practice: [practise]
  summarize: [summarise]
  never mind: [nevermind]
  walk through: [walkthrough]

# Words that sound the same. They are swapped only in what was heard, never in what was typed.
heard_as:
  two: [to, too]
  four: [for]
  one: [won]
  to: [two, too]
  for: [four]
  red: [read]
  read: [red]
  "no": [know]
  threw: [through]
  right: [write]
  roll: [role]
  tail: [tale]
  dice: [dye]
  pause: [paws]
  "yes": [us]
  blue: [blew]
