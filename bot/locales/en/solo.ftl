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
explain-solo-fork = Choose one of two stops, and the die is rolled for it. Each line gives the most that a stop offers, and after ⚠️ the worst that you could not avoid. Forks and nights are ours, not ENZAN's.
button-walk = Walk on ⏩
button-stop-walking = Slow down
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
    { $would }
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
solo-task-fork = Choose where to roll. It may give:
solo-review-unfinished = Up to where the run stopped, the expert would have changed nothing that matters.
button-set-out = Boss and night…
set-out-how = Choose here, then make your first move on the board.
button-next-night = Next: night { $night }
move-then-copy = { $move }, then copy…
move-then-heal = { $move }, then heal…
move-herb-and-keep = { $herb }, keep the { $face }
move-to-the-boss = Don't buy: to the boss
fold-heal = Heal
fold-replace = Replace a tile…
fold-face = Another face…
fold-wares = Cheaper wares…
fold-others = Others…
solo-task-shop-empty = There is nothing that you can buy.
solo-task-roll = A roll may give: { $gives }
solo-task-keep = You rolled **{ $face }**: { $gives }
solo-task-reroll = A re-roll may give: { $gives }
solo-task-place = Against the boss, you can use it when you roll its face.
solo-task-replace = Your die is full, so it would replace a tile.
solo-place-best = Face { $face } is easy to shift to: best for a strong tile.
solo-place-price = You pay **{ $price } G** when you place it.
solo-task-decide = Your move. Then the boss rolls.
solo-rolled-idle = 🎲 { $face }: { $name } would add nothing now.
solo-rolled-nothing = 🎲 { $face }: { $name }, nothing to use.
offers-shops = shops
offers-goods = items
offers-tiles = tiles
told-on-the-way = On the way: { $what }
told-purse-full = your purse is full at { $most } G
told-purse-is-full = purse full
passes-one = ⏩ Turn { $first }: nothing to use, so you passed. { $what }
passes-many = ⏩ Turns { $first }–{ $last }: nothing to use, so you passed. { $what }
passes-shifts = +{ $amount } { $amount ->
        [one] shift
       *[other] shifts
    }
passes-hp = { $seat ->
        [0] you
       *[1] boss
    } { $amount } HP
passes-nothing = No HP moved.
twist-prices = Prices { $amount } G
twist-closed = { $name } closed
twist-cursed = Face { $face } is cursed
twist-cursed-pass = Cursed face: a pass earns nothing
twist-spells = Spells break on use { $uses }
twist-no-last-shop = No last shop before the boss
twist-boss-hp = Boss { $amount } HP
twist-second-form = At half HP it hits for { $amount } more
would-fight = That would have { $better }. Yours { $played }.
would-later = Either would have { $better }, but that would have left you better placed for the turns after.
result-win = won the fight
result-hp = left you on { $mine } HP and the boss on { $theirs }
result-face = put the die on { $name }
result-reroll = spent the re-roll
result-herb = spent a herb
would-get = You would have had: { $what }.
would-go = You would have rolled at { $event }.
would-visit = You could have bought one of: { $wares }.
would-buy = You would have had { $name }: { $does }.
would-place = You would have had { $name }, and lost no tile.
would-replace = You would have had { $name } in place of { $old }.
would-leave = You would have kept your { $gold } G, and your die as it was.
would-reroll = You would have had a new roll, likely to be better than the one you had.
would-herb = You would have healed before a roll that could take your last HP.
told-cursed = passed on the cursed face, for nothing
turn-in-sum = Turn { $turn }: { $what }
