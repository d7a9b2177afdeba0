lesson = 🎓 **{ $n }/{ $of }** { $line }
lesson-pick = You build a die from tiles, then fight with it. Bring the tutor to 0 HP to win. First, **take { $tile }**.
lesson-place = You are 🔷. The tutor took two tiles, and the last came to you. You can use a tile whenever you roll its face. **Place yours.**
lesson-clash = I filled your other faces, and you both rolled. The bigger attack wins, and only the difference hurts. **Use { $tile }.**
lesson-secret = You both choose in secret, so guess. The tutor expects an attack, and will pay 1 HP to cancel it. Fool them: **Pass**, and get a shift.
lesson-move = A shift moves your die one step. A shield that meets a weapon can earn a free action. **Shift to { $tile }.**
lesson-counter = A shield stops no poison, but it met a weapon, so you counter: a free action that nothing opposes. **Use { $tile }.**
lesson-poison = Poison takes 1 HP a turn until it is used up. Your potion heals 3, once, and you still act. **Drink it, and use { $tile }**, which no armor stops.
lesson-done = 🎓 That's the whole game. In a real one, **?** shows where each choice leads. If someone challenged you, go back and accept. Or try `/duel`, `/practice` and `/solo`.

## Only in scripts that are stored with older games

lesson-neighbours = Later you can shift your die to the next face, so keep good tiles side by side. **Place { $tile }.**
lesson-pass = A shield would not stop { $theirs }. **Pass** instead, and get a shift.
lesson-block = When a shield meets a weapon, both crack, and you may earn a counter. **Use { $tile }.**
lesson-pierce = The tutor has armor, but { $tile } is unstoppable. **Use { $tile }.**
lesson-drink = Your potion heals 3, once, and you still act. **Drink it, and use { $tile }.**
lesson-follow-up = You earned a counter: a free roll and action that nothing opposes. **Use { $tile }.**
