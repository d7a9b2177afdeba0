night = Night { $night }
title-night = 🌙{ $night } · { $title }
fork = A fork
fork-or = {" or "}
fork-risks = { $line } { $mark } { $risks }
closed = { $name } (closed)
shop-closed = closed
second-form = 🔥 second form
told-enraged = 🔥 { $who } takes its second form: its blows deal { $amount } more
solo-card-kills = 💀 **A roll here could take your last HP.**
explain-solo-fork = Choose one of two events, and the die is rolled for it. Each line gives the most that an event offers, and after ⚠️ the worst that you could not avoid. Forks and nights are ours, not ENZAN's.
button-walk = Walk on ⏩
button-stop-walking = Stop walking
set-out-face-down = Boss: face down
set-out-face-down-is = Any of them. You find out at the end of the road.
set-out-boss = Boss: { $name } · { $wins }W { $losses }L
set-out-usual = The usual run
set-out-usual-is = No forks and no night's rule. It counts for the best solo scores.
set-out-no-gift = No gift
set-out-suggested = New? Try { $boss }, night 1
opened-night = 🌙 **Night { $night }** is open.
opened-gift = 🏅 **{ $feat }**: the gift **{ $name }** is open.
night-score = 🌙 **{ $night }** · { points }
ranking-title-night = Highest night won
ranking-empty-night = Nobody here has won a night yet. Choose one as you set out with `/solo`.
ranking-absent-night = You have not won a night.
profile-boss = { $name } ×{ $wins }{ $night ->
        [0] {""}
       *[other] {" "}(night { $night })
    }
profile-feats = **Feats ({ $count }/{ $total }):** { $feats }
confirm-hint = With a hint, this run earns no place on a leaderboard and opens no night or gift. Take one?
button-take-hint = Take hints
solo-hint = The expert would press **{ $move }**.
solo-hint-chance = It puts your chance at about { $chance }%.
solo-hint-footer = The expert is a computer player's estimate. It knows neither the dice nor a face-down boss.
solo-review-title = The choices that cost most
solo-review-flawless = The expert would have changed nothing that matters. The rest was the dice.
solo-slip =
    {"**"}{ $when }**
    { $status }
    You chose “{ $played }”. Better: **{ $better }**
button-same-road = Same road again
same-road-is = You can walk the same road again, with the same dice, unscored.
same-road-later = You can walk this road again { $when }, when the day has closed.
unrated-hinted = { $kind ->
        [solo] *Hinted: no leaderboard, and it opens nothing.*
       *[other] *Played with hints.*
    }
unrated-same-road = *The same road again: unscored.*
refusal-not-opened = You have not opened that yet. A win opens the next night, and each gift names its feat.
refusal-set-out-already = This run has begun, so its boss and its night stay as they are.
told-cursed = passed on the cursed face, for nothing
solo-task-fork = Choose where to roll. It may give:
solo-review-unfinished = Up to where the run stopped, the expert would have changed nothing that matters.
