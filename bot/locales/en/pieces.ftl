## Joining things up

list-comma = {", "}
list-semicolon = {"; "}
list-or = {", or "}
list-then = {", then "}
list-versus = {" against "}
entry = **{ $name }**: { $does }

## People

anonymous = Former player
computer = Computer ({ $level })
the-computer = the computer
tutor = Tutor
you = You
opponent = Opponent
boss-face-down = face down

## Effects

effect-damage = { $amount } damage
effect-piercing = { $amount } piercing damage
effect-heal = heal { $amount }
effect-drain = heal { $amount } if it hits
effect-cost = costs { $amount } HP
effect-guard = guard { $amount }
effect-poison = gives { $amount } poison
effect-negate = stops the opposing attack
effect-transform = turns the opposing effect into { $amount } damage
effect-reroll = gains the re-roll
effect-copy = copies another tile on your card
effect-none = nothing
does-weapon = { $does } (weapon)
does-defence = { $does }, blocks weapons
kind-weapon = A weapon. When a defence meets it, that is a block, and both tiles wear.
kind-defence = A defence. When it meets a weapon, that is a block: both tiles wear, and you may get a follow-up, an extra roll and action that nothing opposes.
kind-spell = A spell. It never wears, and nothing blocks it.
kind-artifact = An artifact. It wears each time you use it.
life-weapon = breaks after { $life ->
        [one] 1 block
       *[other] { $life } blocks
    }
life-defence = { life-weapon }
life-artifact = breaks after { $life ->
        [one] 1 use
       *[other] { $life } uses
    }
tile-follow-up = a block earns a follow-up { $needs }
follow-up-need = { $need ->
        [1] with no roll
       *[other] on { $need }+
    }

## Cards

empty-face = empty face
worn = { $name } (worn { $wear }/{ $life })
broken = { $name } (broken)
can-only-pass = can only pass
face-in-play = 🎲 { $face } **{ $name }**: { $does }
hp = ❤️ **{ $amount }** HP
gold = { $amount } G
poison = { $amount } poison
points = { $points } { $points ->
        [one] point
       *[other] points
    }
goods-convert = { $amount ->
        [one] 1 marker
       *[other] { $amount } markers
    }
goods-reroll = re-roll
goods-potion = potion
goods-herb = { $amount ->
        [one] 1 herb
       *[other] { $amount } herbs
    }
goods-convert-does = each moves a battle die one step
goods-reroll-does = roll any one die again
goods-potion-does = heal { $potion } in battle, once a run
goods-herb-does = { $rules ->
        [1] heal { $herb } before an event's roll or a battle action
       *[other] heal { $herb } on the road or in battle
    }

## Changes and outcomes

change-hp = { $amount } HP
change-gold = { $amount } G
change-poison = { $amount } poison
outcome-pay = pay { $amount } G
outcome-item = get { $item }
outcome-next = next stop: { $event }
outcome-gamble = gamble ({ $need }+: { $win }; else { $lose })
outcome-nothing = nothing
outcome-walk-on = pass by
outcome-choice = choose: { $options }

## Moves

move-of = { $name }: { $move }
move-pick = Take { $name }
move-place = { $name } on face { $face }
move-on-face = Face { $face }
move-on-face-of = { $name } → { $face }
move-replace = { $face }: drop { $name }
move-keep = Keep { $face } { $name }
move-face = { $pips } { $pips ->
        [one] marker
       *[other] markers
    }: { $face } { $name }
move-reroll = Re-roll
move-use = Use { $name }
move-copy = Copy { $name }
move-mode-damage = { $move } to attack
move-mode-heal = { $move } to heal
move-pass = Pass
move-pass-for-marker = Pass, +1 marker
move-with-potion = 🧪 + { $move }
move-roll = 🎲 Roll
move-keep-roll = Keep the { $face }
move-herb = Herb, +{ $amount } HP
move-buy = { $price } G: { $name }
move-leave-shop = Don't buy
move-leave-tile = Leave it
menu-potion = 🧪 Drink and…
menu-copy = Copy a tile…
menu-both = Copy, or 🧪 drink…
kind-piercing = Piercing damage ignores guard, but opposing damage still cancels it.
move-back = ◀ Back
menu-face = Move the die…
label-risk = risk { $loss }
label-gamble = { $need }+: { $win }
label-choice = a choice
brief-use = Use
brief-pass = Pass
brief-damage = Attack
brief-heal = Heal
brief-keep = Keep { $face }
brief-face = −{ $pips }↔ to { $face }
both-players = Both
menu-buy = Buy…
