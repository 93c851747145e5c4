from storage.chats.bench import Bench
from storage.chats.moderation import Moderation
from storage.chats.settings import Chats
from storage.classes.assignments import Assignments
from storage.classes.rolls import Classes, Members
from storage.db.session import Session
from storage.games.erasure import HistoryErasure
from storage.games.history import History
from storage.games.running_games import PausedGames, RunningGames
from storage.games.runs import Runners, Runs
from storage.games.seen_words import SeenWords
from storage.lists.attached_lists import AttachedLists
from storage.lists.found_words import FoundWords
from storage.lists.own_lists import OwnLists
from storage.lists.practice import Practice
from storage.lists.results import ListResults
from storage.messaging.deadline_clock import DeadlineClockReading
from storage.messaging.invitations import Dialogues, Invitations
from storage.messaging.outbox import Outbox
from storage.messaging.recent_facts import RecentFacts
from storage.messaging.timers import Timers
from storage.messaging.upcoming import Upcoming
from storage.messaging.updates import HandledUpdates, WaitingUpdates
from storage.modes.challenges import Challenges
from storage.modes.daily import Daily
from storage.modes.party_calls import PartyCalls
from storage.modes.secret_queue import SecretQueue
from storage.scores.activity import Activity
from storage.scores.ratings import Ratings
from storage.scores.seasons import Seasons
from storage.scores.standings import Standings
from storage.scores.tallies import Scores


class Transaction:
    """Every repository, over changes that commit together or not at all."""

    def __init__(self, session: Session) -> None:
        self.earliest_set = session.earliest
        self.upcoming = Upcoming(session)
        self.updates = HandledUpdates(session)
        self.waiting_updates = WaitingUpdates(session)
        self.chats = Chats(session)
        self.games = RunningGames(session)
        self.paused_games = PausedGames(session)
        self.history = History(session)
        self.scores = Scores(session)
        self.standings = Standings(session)
        self.seasons = Seasons(session, self.standings)
        self.bench = Bench(session)
        self.deadline_clock = DeadlineClockReading(session)
        self.activity = Activity(session)
        self.moderation = Moderation(session)
        self.invitations = Invitations(session)
        self.dialogues = Dialogues(session)
        self.secrets = SecretQueue(session)
        self.outbox = Outbox(session)
        self.timers = Timers(session)
        self.daily = Daily(session)
        self.challenges = Challenges(session)
        self.party_calls = PartyCalls(session)
        self.runs = Runs(session)
        self.runners = Runners(session)
        self.ratings = Ratings(session)
        self.found_words = FoundWords(session)
        self.history_erasure = HistoryErasure(session)
        self.words = SeenWords(session)
        self.lists = OwnLists(session)
        self.attached_lists = AttachedLists(session)
        self.list_results = ListResults(session)
        self.practice = Practice(session)
        self.classes = Classes(session)
        self.members = Members(session)
        self.assignments = Assignments(session)
        self.recent_facts = RecentFacts(session)
