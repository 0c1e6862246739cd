"""The tour's stop at the daily challenge."""

import discord


async def challenge(tour):
    await tour.ann.slash("leaderboard", by="challenge")
    screen = await tour.ann.slash("challenge")
    for hand in range(5):
        await tour.press(tour.ann, "Stand" if hand % 2 else "Hit", screen)
        await tour.press(tour.ann, "Next hand" if hand < 4 else "See my score", screen)
    server = tour.room.server
    silent = {server.default_role: discord.PermissionOverwrite(send_messages=False)}
    news = server.create_text_channel("news", overwrites=silent)
    await tour.press(tour.ann, "Share", await tour.ann.slash("challenge", channel=news))
    await tour.press(tour.ann, "Share", screen)
    await tour.press(tour.ann, "Share", screen)
    await tour.ann.slash("leaderboard", by="challenge")
