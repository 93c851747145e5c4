about-autoplay = I post a game here, without a sound: every few hours from 9:00 to 21:00, or once a day. For another time, send <code>/autoplay{ $at } 18:30</code>.
about-autoplay-posts = A board is one word for the whole group, and a party ten against the clock. A race is five words that each of you plays in private. The table shows how you all did on the daily word.
autoplay-off = Auto-play is off.
autoplay-every =
    { $hours ->
        [one] Auto-play: a game every hour from 9:00 to 21:00 ({ $zone }).
       *[other] Auto-play: a game every { $hours } hours from 9:00 to 21:00 ({ $zone }).
    }
autoplay-daily = Auto-play: a game every day at { $time } ({ $zone }).
autoplay-next = The next is at { $time }.
autoplay-options = Its words: { $options }
autoplay-elsewhere = It is set for another topic. Choose again to move it here.
autoplay-is-paused = It has stopped until somebody plays.
autoplay-is-daily = The last few posts are unplayed, so for now it posts once a day, when you play most. Next: { $time }. Any game brings it back.
autoplay-is-weekly = Nobody has played lately, so for now it posts once a week. Next: { $time }. Any game brings it back.
autoplay-now-posts-table = Each is the table of the daily word, with the way to play it.
evening-zone = What time is it where you are? If yours is not here, send /timezone{ $at } and your city, and tap “Play every evening” again.
evening-is-on = 🎉 Every evening at { $time } ({ $zone }) I will post a party, without a sound, and on Mondays the week's podium. /autoplay{ $at } changes that, or turns it off.
autoplay-no-topic = Its topic is no longer one for games, so nothing is posted.
time-zone-is-utc = To use your local time, send /timezone{ $at }.
autoplay-has-no-words = The words that auto-play was set to deal are gone, so it is off. An admin can set it again with /autoplay{ $at }.
autoplay-usage =
    I can post a game every 1, 3 or 6 hours, or once a day:
    <code>/autoplay{ $at } every 3h</code>
    <code>/autoplay{ $at } 18:00</code>
    <code>/autoplay{ $at } 18:00 party</code>
    <code>/autoplay{ $at } off</code>
groups-only = That command is for a group's admins. Send it there.
exit-not-mine = Only an admin can end a game that I started, until it has been played and left for { $minutes } minutes.
setting-autoplay = Auto-play
setting-autoplay-posts = Posts
autoplay-choice-every = Every { $hours } h
