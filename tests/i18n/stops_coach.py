"""The tour's stop at `/coach`."""

from bot.casino import coach_report


async def coach(tour):
    ann, bo = tour.ann, tour.bo
    tour.patch.setattr(coach_report, "_ROUNDS_A_STEP", 1)
    await ann.slash("coach")
    for hand, dealer in (("8 8", "6 K"), ("A 5", "K 9"), ("K 3", "8 K"), ("K 4", "9 K")):
        tour.stack(hand, dealer=dealer, then="2")
        await ann.bet(1000)
        await tour.press(ann, "Stand")
    practice_hand = await tour.press(ann, "Practise", await ann.slash("coach"))
    for label in (*["Hit", "Next hand"] * 4, "Hit", "Practise again"):
        await tour.press(ann, label, practice_hand)
    await tour.press(ann, "Show statistics", await ann.slash("coach"))

    await tour.wait(120)
    tour.stack("K Q", dealer="A 7")
    await bo.bet(1000)
    await tour.press(bo, "Insurance")
    await tour.wait(601)
    insuring = await tour.press(bo, "Practise", await bo.slash("coach"))
    await tour.press(bo, "Insurance", insuring)
    await tour.press(bo, "Next hand", insuring)
    await tour.press(bo, "No insurance", insuring)

    await tour.admin.slash("casino rules", surrender=False)
    await tour.press(ann, "Hit", practice_hand)

    for preset, player in (("classic", tour.cy), ("aces-low", tour.admin)):
        await tour.wait(601)
        await tour.admin.slash("casino preset", name=preset)
        tour.stack("K Q", dealer="9 9")
        await player.bet(1000)
        await tour.press(player, "Stand")
        await player.slash("coach")
