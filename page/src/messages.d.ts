// Written from the Rust types by `UPDATE_TYPES=1 cargo test -p server`.

export type About = { "type": "whole" } | { "type": "level", index: number, cells: Array<Spot>, } | { "type": "settings", key: string | null, };

export type AnimalState = "running" | "hiding" | "safe" | "eaten" | "munching";

export type AnimalView = { at: Spot, state: AnimalState, intent: IntentView | null, };

export type ArrowView = { 
/**
 * If it is the coach's: the hint's steps up to this one.
 */
advised: string | null, step: string, from: string, to: string, way: 'up' | 'down' | 'forward' | 'in', };

export type Brush = { letter: string, name: string, hint: string, picture: string | null, isOnDirt: boolean, 
/**
 * Whether a draft has only one, so that painting it moves it.
 */
isUnique: boolean, };

export type Call = { function: string, 
/**
 * Where it is defined.
 */
line: number | null, 
/**
 * As Python shows it, if it got that far.
 */
returned: string | null, };

export type CampaignRequest = { "type": "show" } | { "type": "play", world: string | null, } | { "type": "demo", world: string, bot: string | null, } | { "type": "today" } | { "type": "shareToday" } | { "type": "run" } | { "type": "newRun" };

export type CampaignView = { players: PlayersView, 
/**
 * All the player's stars, in words.
 */
tally: string, today: TodayView, run: EndlessView, worlds: Array<WorldView>, };

export type Caption = { text: string, 
/**
 * What is special about the world, until its clock starts.
 */
idea: string | null, };

export type CauseView = { "type": "fault", fault: Fault, } | { "type": "wrong", 
/**
 * In a game, the move that it made.
 */
went: string | null, expected: string, got: string, rule: string, hint: string | null, printed: string, };

export type ChaseView = { title: string, bot: string, bots: Array<string>, 
/**
 * Each built-in board's name and title.
 */
boards: Array<[string, string]>, width: number, height: number, fences: Array<Spot>, trees: Array<Spot>, squirrels: Array<AnimalView>, terriers: Array<AnimalView>, round: number, limit: number, running: number, safe: number, eaten: number, score: number, isOver: boolean, news: string, 
/**
 * When an outside bot moves the squirrels.
 */
report: ReportView | null, puzzle: PuzzleView | null, };

export type Clock = "ready" | "running" | "paused";

export type Code = { 
/**
 * Where it came from.
 */
name: string, text: string, };

export type Content = "board" | "world" | "record" | "backup" | "code" | "any" | "link" | "trial" | { "editor": EditorRequest } | { "run": { at: number, isPlaying: boolean, } } | "codeToShare";

export type ContestBoard = { title: string, 
/**
 * A [`Run`] with no round.
 */
board: string, };

export type ContestView = { "type": "ranked" } & Ranking | { "type": "stopped" } & Stopped;

export type Cue = "roll" | "step" | "nothing" | "bounce" | "mishap" | "goal" | "win";

export type DemoView = { 
/**
 * A built-in bot's name, or `outside`.
 */
bot: string, 
/**
 * What a sentence calls it.
 */
called: string, builtInBots: Array<string>, faults: string | null, printedAtFault: string, printed: string, };

export type DraftKind = "world" | "board";

export type DrawnTurnView = { text: string, 
/**
 * Before the turn, with its steps as advice.
 */
board: RaceView, };

export type EditorReply = { "type": "opened", draft: StoredDraft, } | { "type": "restored", key: string, draft: StoredDraft, } | { "type": "unreadable", key: string, reason: string, } | { "type": "checked", remarks: Array<RemarkView>, };

export type EditorRequest = { "type": "open", kind: DraftKind, } | { "type": "copy", kind: DraftKind, name: string, } | { "type": "surprise", difficulty: string, } | { "type": "restore", kind: DraftKind, key: string, } | { "type": "check" } | { "type": "share" } | { "type": "download", isCompressed: boolean, };

export type EditorView = { kind: DraftKind, brushes: Array<Brush>, 
/**
 * The letter that erases.
 */
blank: string, fields: Array<Field>, newDraft: StoredDraft, 
/**
 * The rows of an added level, where there can be several.
 */
newLevel: Array<string> | null, 
/**
 * The name and title of each built-in world or board.
 */
examples: Array<[string, string]>, 
/**
 * The number and name of each difficulty that a draft can be generated at.
 */
difficulties: Array<[string, string]>, mostLevels: number, longestSide: number, longestName: number, };

export type Ending = { "type": "answered", answer: string, } | { "type": "raised", error: string, } | { "type": "late" } | { "type": "outOfMemory" } | { "type": "crashed" };

export type EndlessView = { best: string | null, 
/**
 * The garden that an unfinished run has come to.
 */
goesOnAt: number | null, postcard: Postcard, };

export type Entrant = { place: number, 
/**
 * The student's has none.
 */
name: string | null, score: number, eaten: number, 
/**
 * On each board.
 */
scores: Array<number>, };

export type FailureView = { 
/**
 * The round and the squirrel, in words.
 */
place: string, scene: SceneView, 
/**
 * To watch it: a [`Run`] with no round, and the round of the failure.
 */
board: string, round: number, cause: CauseView, };

export type Fault = { 
/**
 * Of `squirrel.py`.
 */
line: number | null, problem: string, advice: string | null, 
/**
 * What each function that had finished returned.
 */
calls: Array<string>, printed: string, };

export type Field = { key: string, label: string, hint: string, picture: string, 
/**
 * Each value and its title, or none for a number.
 */
choices: Array<[string, string]>, };

export type Finding = { severity: 'error' | 'warning' | 'note', message: string, place: Place | null, };

export type Findings = { file: string, accepted: boolean, findings: Array<Finding>, };

export type Finished = { "run": RunView } | { "grade": GradeView } | { "contest": ContestView };

export type FortuneView = { name: string, 
/**
 * At the start, and after each turn.
 */
chances: Array<number>, luck: string, mistakes: string, };

export type GardenEnding = { rating: Rating | null, lines: Array<string>, 
/**
 * What going on is called: `Next world`.
 */
next: string | null, };

export type GardenRequest = { "type": "step", heading: 'up' | 'down' | 'left' | 'right', } | { "type": "hold", heading: 'up' | 'down' | 'left' | 'right' | null, } | { "type": "pause" } | { "type": "resume" } | { "type": "toggle" } | { "type": "hint" } | { "type": "restart" } | { "type": "next" };

export type GardenView = { title: string, 
/**
 * In place of the game's name.
 */
heading: string | null, demo: DemoView | null, 
/**
 * Whether it is a day's garden, and whether it is part of an endless run.
 */
isOfADay: boolean, isRun: boolean, clock: Clock, status: 'playing' | 'won' | 'lost', width: number, height: number, reach: number, dirt: Array<Spot>, 
/**
 * Each with the name of its picture, in reading order.
 */
things: Array<[Spot, string]>, gardener: Walker, insects: Array<Walker>, energy: number, fullEnergy: number, fatigue: number, bombs: number, carrots: number, level: number, levels: number, time: string, 
/**
 * What has happened since the last view, to sound and show.
 */
news: Array<News>, caption: Caption, 
/**
 * The hint's steps, each on the cell that it is taken from.
 */
arrows: [Spot, 'up' | 'down' | 'left' | 'right'][], ending: GardenEnding | null, };

export type GradeView = { score: number, most: number, seed: number, 
/**
 * If it did not start, no test has been run.
 */
notStarted: Fault | null, tests: Array<TestView>, };

export type GroupView = { title: string, isExclusive: boolean, 
/**
 * Whether black fields of your own take the place of its variants.
 */
isBoard: boolean, 
/**
 * Each one's name, its rule, and its picture if it has one.
 */
variants: Array<[string, string, string | null]>, };

export type GuideCard = { pictures: Array<string>, heading: string, text: string, };

export type HomeView = { 
/**
 * The latest first.
 */
saves: Array<SaveView>, longestName: number, seatCounts: Array<number>, 
/**
 * Who can take a seat: a person, and then the levels.
 */
seatKinds: Array<string>, usualRival: string, rulebook: Rulebook, 
/**
 * A host that has rooms lists the visitor's here.
 */
rooms: Array<RoomListing> | null, };

export type IntentView = { from: Spot, 
/**
 * The enemy that it took for the closest.
 */
closest: Spot | null, 
/**
 * Whether an outside bot named the wrong one, or gave no usable answer.
 */
isWrong: boolean, 
/**
 * The closest, when the bot named another.
 */
missed: Spot | null, dx: number, dy: number, why: string, };

export type Job = { "type": "run", board: string, } | { "type": "grade", seed: number, } | { "type": "contest" };

export type Link = { kind: LinkKind, fragment: string | null, 
/**
 * Why there is no fragment.
 */
refusal: string | null, 
/**
 * What to send along with it.
 */
line: string | null, };

export type LinkKind = "world" | "board" | "game" | "squirrel" | "day";

export type Links = { links: Array<Link>, };

export type LobbyView = { qr: Array<string>, rules: Array<[string, string]>, seatCounts: Array<number>, hasFreeSeat: boolean, levels: Array<string>, longestName: number, };

export type MistakeView = { 
/**
 * Counted from 1.
 */
turn: number, 
/**
 * Who made it.
 */
name: string, why: Array<string>, played: DrawnTurnView, better: DrawnTurnView, };

export type MoveView = { step: string, from: string, to: string, way: 'up' | 'down' | 'forward' | 'in', };

export type News = { kind: NewsKind, at: Spot, 
/**
 * The energy that a sting took.
 */
damage: number | null, };

export type NewsKind = "refused" | "carrots" | "apple" | "core" | "bomb" | "opened" | "entered" | "recovered" | "appeared" | "wounded" | "stung" | "won" | "lost";

export type Outcome = { ending: Ending, 
/**
 * The line of `squirrel.py` at which it was cut short.
 */
line: number | null, calls: Array<Call>, 
/**
 * The start of it.
 */
printed: string, 
/**
 * How many more lines there were.
 */
linesLeftOut: number, };

export type Phase = "waiting" | "place" | "sidestep" | "advance" | "over";

export type Place = { line: number, column: number, before: string, marked: string, after: string, };

export type PlaybackRequest = { "type": "toggle" } | { "type": "pause" } | { "type": "back" } | { "type": "step" } | { "type": "seek", to: number, } | { "type": "restart" } | { "type": "restore", at: number, isPlaying: boolean, } | { "type": "speed", percent: number, } | { "type": "slower" } | { "type": "faster" };

export type PlayerView = { name: string, inGoal: number, 
/**
 * The level, if the computer plays.
 */
computer: string | null, chance: number | null, seriesScore: number | null, };

export type PlayersView = { present: string, 
/**
 * Everyone who has played, the latest first.
 */
known: Array<string>, longestName: number, };

export type Postcard = { width: number, height: number, dirt: Array<Spot>, things: Array<[Spot, string]>, };

export type PuzzleListing = { number: number, title: string, mark: 'unsolved' | 'solved' | 'inPar', result: string | null, };

export type PuzzleRequest = { "type": "steer", direction: string, } | { "type": "undo" } | { "type": "restart" };

export type PuzzleView = { number: number, par: number, 
/**
 * The player's fewest rounds.
 */
best: number | null, 
/**
 * The puzzle to offer after this one, unless all the others are solved in par.
 */
next: number | null, isSolved: boolean, 
/**
 * Each open direction, and where it leads.
 */
options: Array<[string, Spot]>, players: PlayersView, 
/**
 * How many are solved, in words.
 */
tally: string, all: Array<PuzzleListing>, };

export type QuizRequest = { "type": "start", found: Array<boolean>, shown: boolean, } | { "type": "play", request: RaceRequest, moment: number, } | { "type": "goOn", moment: number, };

export type QuizStage = "asking" | "wrong" | "right" | "shown" | "over";

export type QuizView = { 
/**
 * Whether it answers a start.
 */
isStart: boolean, moment: number, stage: QuizStage, count: number, found: Array<boolean>, question: string, remark: string, board: RaceView | null, };

export type RaceRequest = { "type": "select", by: number, } | { "type": "go", way: 'up' | 'down', } | { "type": "point", square: string, } | { "type": "confirm" } | { "type": "choose", step: string | null, } | { "type": "follow", steps: string, } | { "type": "undo" } | { "type": "hint" } | { "type": "rematch" };

export type RaceSetup = { seats: Array<SeatRequest>, rules: RulesChoice, };

export type RaceView = { 
/**
 * A request names the moment that it answers, so that a double click acts only once.
 */
moment: number, players: Array<PlayerView>, neededToWin: number, 
/**
 * How this race differs from the standard game: a name and a line each.
 */
rules: Array<[string, string]>, 
/**
 * The name of the black fields' picture.
 */
blackField: string, 
/**
 * Which game of a series this is, or who took its last.
 */
series: string | null, hasSequel: boolean, squares: Array<SquareView>, 
/**
 * The index of the column that trapped hedgehogs wait for, if any are trapped.
 */
awaitedColumn: number | null, mover: number, 
/**
 * The die of the turn under way.
 */
roll: number | null, phase: Phase, prompt: string, moves: Array<MoveView>, selected: string | null, arrows: Array<ArrowView>, 
/**
 * Whether the main button does anything.
 */
mayConfirm: boolean, mayAskForHint: boolean, canUndo: boolean, turns: Array<TurnView>, 
/**
 * The latest thing that happened, for the page to sound and show.
 */
cue: Cue | null, 
/**
 * How often each face has come up.
 */
tally: Array<number>, 
/**
 * Each player's place and number, once the race is over.
 */
ranking: Array<[number, number]> | null, 
/**
 * The variant's rule by which somebody has won with too few in the goal.
 */
winningRule: string | null, notice: string | null, 
/**
 * What the lesson says at this choice.
 */
lesson: string | null, 
/**
 * The coach's best way, in words.
 */
hint: string | null, };

export type Ranking = { seed: number, boards: Array<ContestBoard>, 
/**
 * The best first.
 */
entrants: Array<Entrant>, };

export type Rating = { stars: number, most: number, };

export type RemarkView = { severity: 'error' | 'warning' | 'note', text: string, about: About, };

export type Reply = { "type": "shared", token: string, } | { "type": "pulse" } | SessionReply<View>;

export type ReportView = { 
/**
 * In the shown round.
 */
printed: string, hasFault: boolean, 
/**
 * In this game.
 */
faults: number, firstFaultsRound: number | null, };

export type Request = { "type": "room", request: RoomRequest, } | { "type": "pulse" } | SessionRequest;

export type ReviewView = { players: Array<FortuneView>, 
/**
 * The costliest first.
 */
mistakes: Array<MistakeView>, };

export type RoomCommand = { "type": "sit", name: string, } | { "type": "stand" } | { "type": "return" } | { "type": "unseat", name: string, } | { "type": "arrange", settings: Settings, } | { "type": "start" } | { "type": "close" };

export type RoomListing = { summary: string, code: string, };

export type RoomRequest = { "type": "share" } | { "type": "make", name: string, rules: RulesChoice, } | { "type": "enter", code: string, } | { "type": "lastRecord" } | { "type": "command", command: RoomCommand, };

export type RoomView = { code: string, link: string, isHost: boolean, 
/**
 * Only its maker may, not a player who stands in as host.
 */
mayClose: boolean, 
/**
 * Whether a race before this one can be reviewed.
 */
hasLastRace: boolean, seats: Array<SeatView>, 
/**
 * How many are here without a seat.
 */
watchers: number, settings: Settings, lobby: LobbyView | null, race: RaceView | null, };

export type Rulebook = { presets: Array<[string, RulesChoice]>, groups: Array<GroupView>, longestSeries: number, };

export type RulesCheck = { refusal: string | null, rules: Array<[string, string]>, 
/**
 * Track by track, the squares that may be black fields, and whether each is one.
 */
fields: Array<[string, boolean]>, blackField: string, };

export type RulesChoice = { variants: Array<string>, 
/**
 * Black fields of the players' own.
 */
black: Array<string> | null, series: string | null, };

export type RunView = { 
/**
 * A [`Run`], for the session to show.
 */
run: string, stop: Stop | null, };

export type SaveView = { id: number, 
/**
 * None when it is too damaged to tell.
 */
game: 'race' | 'chase' | 'garden' | null, isOver: boolean, summary: string, savedAt: string, };

export type SceneView = { rows: Array<string>, squirrel: [number, number], 
/**
 * Where the right move and the chosen one lead.
 */
expectedMove: [number, number] | null, chosenMove: [number, number] | null, 
/**
 * Where the mistake is in finding the closest.
 */
closestTerrier: [number, number] | null, namedTerrier: [number, number] | null, };

export type SeatRequest = { name: string, kind: string, };

export type SeatView = { name: string, 
/**
 * The level, if the computer plays.
 */
computer: string | null, 
/**
 * Whether its person is connected. A seat that nobody took has none.
 */
isHere: boolean | null, isHost: boolean, isYours: boolean, };

export type SessionReply<V = SessionView> = { "type": "show", view: V, 
/**
 * Counts the games and pages opened in this session, so that a new one is drawn afresh.
 */
opening: number, 
/**
 * Under which the game is saved.
 */
id: number | null, isReplay: boolean, 
/**
 * The saved game that a replay is of.
 */
replayed: number | null, 
/**
 * Whether it is a replay that came from a link.
 */
isLinked: boolean, 
/**
 * The editor to go back to, when the game is a test play.
 */
trial: DraftKind | null, 
/**
 * For what is watched rather than played.
 */
timeline: Timeline | null, 
/**
 * Whether the command line gave the page a squirrel to watch.
 */
hasBot: boolean, 
/**
 * The same for a gardener.
 */
hasGardener: boolean, 
/**
 * The world or the saved game that a demo was asked of, by which a reload finds it.
 */
demoOf: string | null, 
/**
 * The question to answer before the game goes on, and its answers.
 */
vacancy: [string, Array<string>] | null, 
/**
 * What is wrong with the storage.
 */
trouble: string | null, 
/**
 * A larger file is refused, so the page need send no more than one byte past this.
 */
mostFileBytes: number, } | { "type": "review" } & ReviewView | { "type": "quiz" } & QuizView | { "type": "editor", reply: EditorReply, } | { "type": "rules" } & RulesCheck | { "type": "raceGuide", cards: Array<GuideCard>, } | { "type": "notice", text: string, } | { "type": "findings" } & Findings | { "type": "links" } & Links | { "type": "download", name: string, text: string, };

export type SessionRequest = { "type": "home" } | { "type": "newRace", setup: RaceSetup, } | { "type": "checkRules", choice: RulesChoice, } | { "type": "newGuidedRace" } | { "type": "newChase", board: string | null, } | { "type": "newPuzzle", number: number | null, } | { "type": "choosePlayer", name: string, } | { "type": "raceGuide" } | { "type": "campaign", request: CampaignRequest, } | { "type": "edit", kind: DraftKind, } | { "type": "workshop" } | { "type": "resume", id: number, } | { "type": "replay", id: number | null, } | { "type": "export", id: number | null, } | { "type": "share", id: number | null, } | { "type": "backup" } | { "type": "forget", id: number, } | { "type": "race", request: RaceRequest, moment: number, } | { "type": "garden", request: GardenRequest, } | { "type": "puzzle", request: PuzzleRequest, } | { "type": "playback", request: PlaybackRequest, } | { "type": "review" } | { "type": "tryAgain", request: QuizRequest, } | { "type": "fill", offer: string, } | { "type": "changeBot", bot: string, };

export type SessionView = { "screen": "home" } & HomeView | { "screen": "race" } & RaceView | { "screen": "chase" } & ChaseView | { "screen": "garden" } & GardenView | { "screen": "campaign" } & CampaignView | { "screen": "editor" } & EditorView | { "screen": "workshop" } & WorkshopView;

export type Settings = { seats: number, 
/**
 * The level that fills the seats which nobody takes.
 */
computer: string, allowsHints: boolean, };

export type Spot = { x: number, y: number, };

export type SquareView = { name: string, 
/**
 * Both counted from 0.
 */
column: number, track: number, isPit: boolean, isGoal: boolean, 
/**
 * How many of the stack are trapped, from the bottom.
 */
trapped: number, 
/**
 * From the bottom up: each hedgehog's lasting id and its owner's number.
 */
stack: Array<[number, number]>, };

export type Stop = { 
/**
 * The round and the squirrel, in words.
 */
place: string, 
/**
 * Its place in the moving order, if the program got as far as a move.
 */
squirrel: number | null, fault: Fault, };

export type Stopped = { board: ContestBoard, stop: Stop, };

export type StoredDraft = { version: number, kind: DraftKind, name: string, 
/**
 * Each level as rows of letters. A board has one.
 */
levels: Array<Array<string>>, settings: { [key in string]: string }, otherKeys: Array<string>, comments: Array<string>, };

export type TestView = { name: string, title: string, score: number, most: number, 
/**
 * Whether it passed only with a faulty function left out.
 */
wasRetried: boolean, failure: FailureView | null, };

export type Timeline = { at: number, last: number, isPlaying: boolean, 
/**
 * Milliseconds a step at the chosen speed.
 */
pace: number, 
/**
 * Both in percent.
 */
speed: number, speeds: Array<number>, };

export type TodayView = { date: string, about: string, rating: Rating, bestTime: string | null, streak: string | null, postcard: Postcard, };

export type TurnView = { player: number, roll: number | null, text: string, steps: Array<MoveView>, };

export type Upload = { name: string, content: Content, };

export type View = { "screen": "room" } & RoomView | SessionView;

export type Walker = { id: number, name: string, at: Spot, facing: 'up' | 'down' | 'left' | 'right', };

export type WorkshopView = { chase: ChaseView, 
/**
 * As a [`live::Run`] with no round.
 */
newBoard: string | null, openedCode: Code | null, };

export type WorldView = { name: string, title: string, idea: string, rating: Rating, bestTime: string | null, isNext: boolean, postcard: Postcard, };

export type Showing = Extract<Reply, { type: "show" }>;
