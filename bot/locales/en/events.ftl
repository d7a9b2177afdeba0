event-unnamed = Game night
event-live = { $minutes } min a decision
event-slow = a day a decision
event-best-of = best of { $games }
event-starts = Starts { $at } ({ $when }).
event-waits = Press **Join**. The organiser presses **Start** when everyone is in.
event-players = **Players ({ $count })** { $names }
event-running = **Round { $round } of { $rounds }**
event-finished = **Final standings**
event-cancelled = This event has been cancelled.
event-round-next = The next round starts { $when }.
event-podium-next = The results become final { $when }.
event-decided = Matches decided: { $done } of { $total }
event-bye = { $name } has a bye
event-game = { $line } · [game]({ $url })
event-row = { $line } · **{ $points }** ({ $buchholz })
event-order = { $format ->
        [knockout] By the round reached. The number before a name is its seed.
       *[other] By points, then the opponents' points (in brackets), then head to head.
    }
event-out-left = left
event-out-removed = removed
event-out-absent = no-show
event-thread = Round { $round }: { $game }
event-podium = 🏆 { $name }: the podium
event-champions = Congratulations, { $who }!
event-no-podium = Nobody played, so there is no podium.
event-claim = { $who }, your opponent did not come. Claim the win, or you count as a no-show too. Your time is up { $when }.
event-claimed = The win is yours.
event-joined = You're in. You'll be pinged when your game is ready.
event-joined-late = You're in from the next round. Rounds that you missed score nothing.
event-left = { $stage ->
        [open] You have left the event.
       *[running] You won't be paired again. A game that you are in still counts: finish it, or resign.{ $format ->
            [swiss] {" "}**Join** brings you back.
           *[other] {""}
        }
    }
event-manage = A result can be corrected until the next round starts. Ratings stay as the game left them.
event-correct = Correct a result…
event-correct-intro = Choose the result. A game that is still being played is stopped.
event-corrected = ✅ The result has been corrected.
event-remove-intro = Whoever you choose is out for good, and loses a match that they are playing.
event-removed = ✅ **{ $name }** has been removed.
event-result = { $verdict ->
        [open] being played
        [draw] a draw
        [neither] both lost
       *[won] { $winner } won
    }
confirm-event-cancel = Cancel this event? Its games are stopped, and nobody gets a trophy.
alt-bracket = The bracket, by seed. The Standings button gives it as text.
button-event-join = Join
button-event-leave = Leave
button-event-start = Start
button-event-standings = Standings
button-event-manage = Manage
button-event-remove = Remove a player
button-event-cancel = Cancel the event
button-claim = Claim the win
game-name-event = { $a } vs { $b }
games-event = { $round ->
        [0] not started
       *[other] round { $round } of { $rounds }
    }
trophy-season = 👑 **Champion of season { $season }**
season-podium = Season { $season } has ended
season-champions = 👑 Champion of season { $season }: { $who }!
post-winner = 🏆 Yesterday: **{ $names }**, { points }
post-streaks = 🔥 Streaks: { $names }
post-empty = Nobody has finished yet. Everyone gets the same road, and one try.
button-play-daily = Play
