review-title = What decided it?
review-decided-draft = **The draft did most:** { $who } began the battle with a chance of { $chance }%.
review-decided-start = **The position did most:** { $who } began with a chance of { $chance }%.
review-decided-dice = **The dice did most:** they added { $gain } to the chance of { $who }.
review-decided-moves = **The moves did most:** they added { $gain } to the chance of { $who }.
review-level = **It ended level.**
review-resigned = { $turn ->
        [0] **{ $who } resigned** during the draft, so there was no battle.
       *[other] **{ $who } resigned** on turn { $turn }, with a chance of { $chance }%.
    }
review-timeout = { $turn ->
        [0] **{ $who } ran out of time** during the draft, so there was no battle.
       *[other] **{ $who } ran out of time** on turn { $turn }, with a chance of { $chance }%.
    }
review-stopped = { $how } { $turn ->
        [0] It ended during the draft.
       *[other] It ended on turn { $turn }.
    }
review-chance-of = **Chance to win** for { $who }
review-draft = After the draft **{ $chance }%**
review-start = At the start **{ $chance }%**
review-parts = Dice **{ $dice }** · Both sides' moves **{ $moves }**
review-end = At the end **{ $chance }%**
review-accuracy = **Accuracy**, out of 100
review-flawless = { $line } · no costly move
review-footer = Accuracy is 100 for always the best move and 0 for always the worst. A draw counts as half a win.
button-moments = { $name }'s mistakes ({ $n })
button-summary = Summary
button-retry = Play from here
button-harder = Next level: { $level }
unrated-retried = *Played on from a review, with new dice.*
moment-title = { $when } · mistake { $n } of { $of }
moment-played = ❌ { $mark } played **{ $move }**: { $chance }%
moment-better = ✅ Better was **{ $move }**: { $chance }%
moment-footer = The chance to win, judged on what the player could know.
reason-against = Against **{ $reply }**, { $move } { $gain }.
reason-unopposed = Here { $move } { $gain }.
reason-wins = wins the duel
reason-survives = survives, on { $hp } HP
reason-follow-up = blocks, which can earn a follow-up
reason-hp = leaves the HP at { $both } instead of { $instead }
reason-poison = comes out ahead on poison
reason-potion = keeps the potion for later
reason-markers = leaves more markers for later turns
reason-wear = spares a tile from wear
reason-reroll = A new roll is worth more than that face.
reason-sure = A sure face is worth more here than a new roll.
reason-later = The gain shows only after this exchange.
reason-place = { $n ->
        [0] There, the faces beside it are still free.
       *[other] There, it is one marker away from { $tiles }.
    }
puzzle-title = Puzzle · level { $level }
puzzle-title-today = Today's puzzle
puzzle-adjust = Where do you put your die
puzzle-decide = What do you play
puzzle-follow-up = You blocked, and this is your free action.
puzzle-win = 🧩 { $task }, for the best chance to **win by the end of next turn**?
puzzle-survive = 🧩 { $task }, for the best chance **not to have lost by the end of next turn**?
puzzle-horizon = A puzzle looks at this turn and the next, and at any poison or stars just after them. The opponent defends as well as it can.
puzzle-menu = Your answer…
puzzle-right = **Right!** The theme: { $theme }.
puzzle-wrong = **Not this time.** The theme: { $theme }.
puzzle-chances-win = To win, whatever the reply:
puzzle-chances-survive = Not to lose, whatever the reply:
puzzle-progress = Streak { $streak } · your level { $level }
puzzle-again = Only your first answer counted. { $progress }
theme-cost = a cost that kills
theme-block = blocking for a follow-up
theme-potion = the potion's timing
theme-pass = using or passing
theme-effect = choosing the effect
theme-reroll = the re-roll
theme-move = moving the die
theme-stay = leaving the die alone
button-next-puzzle = Next puzzle
button-daily-puzzle = Puzzle
post-puzzle = 🧩 **The day's puzzle** ({ $rules }): { $mine } HP against { $theirs }, and one right move.
refusal-unknown-puzzle = That puzzle has been retired. `/puzzle` gives you another.
profile-accuracy = **Accuracy:** { $accuracy } over { $games ->
        [one] 1 reviewed game
       *[other] { $games } reviewed games
    }
profile-beaten = **Computer beaten without hints:** { $level }
profile-puzzles = **Puzzles:** level { $level } · { $solved } solved · best streak { $best }
reason-move = the better move
reason-move-then = the better move, then **{ $then }**,
reason-draws = ends the duel in a draw
