---@meta
-- The Tilewright Lua API, version 2, for lua-language-server. It is not a mod, and is never run.

---A built-in direction, or the name of one that a mod declares.
---@alias Direction "left"|"right"|"up"|"down"|"up-left"|"up-right"|"down-left"|"down-right"|string

---`x` is the column and `y` the row, from 1 at the top left.
---@class Place
---@field x integer
---@field y integer

---A cell of the board, with or without a tile on it.
---@class Cell: Place
---@field symbol string? its character in the map or the level; nil for a plain cell
---@field data table this mod's own table on the cell; it stays when tiles move

---A tile on the board. It is live: `tile.value = 8` changes the board.
---@class Tile
---@field value integer
---@field kind string? nil for a plain number
---@field x integer
---@field y integer
---@field data table this mod's own table on the tile; it moves with the tile

---A tile that a mod hands over. A kind's value defaults to 0.
---@class NewTile
---@field value? integer
---@field kind? string
---@field data? table
---@field x? integer
---@field y? integer

---@class BareTile
---@field value integer
---@field kind string?

---@class Merge: Place, BareTile
---@field from NewTile[] the tiles that merged, leading one first: `value`, `kind`, and `data` if there was any

---@class Slide: Place
---@field from_x integer
---@field from_y integer

---@class Move
---@field direction Direction or the name of an action that is a move
---@field cells Cell[]? those that the player picked for such an action; nil for a direction
---@field merges Merge[] 2048
---@field slides Slide[] 2048: each tile that moved
---@field spawned NewTile[] 2048
---@field box Box? Sokoban: where the pushed box now stands

---@class Box: Place
---@field data table your mod's own table, which moves with the box

---@class SpawnChance
---@field value? integer
---@field weight? number
---@field kind? string

---Sokoban has only `undo` and `tick_ms`.
---@class Rules
---@field width integer 2 to 32
---@field height integer 2 to 32
---@field goal integer a plain tile of at least this value wins
---@field start_tiles integer
---@field spawn_count integer new tiles after each move
---@field spawn SpawnChance[]
---@field merge_count integer how many tiles merge into one, 2 to 8
---@field slide_distance integer 0 for all the way
---@field keep_playing boolean whether play may go on after a win
---@field undo boolean
---@field tick_ms integer 0 for no clock, else at least 10
---@field grid "square"|"hex"
---@field map string[]? rows such as "#..T", which set the size: `#` is a hole, `.` a cell, any other a cell's symbol
---@field directions Direction[] the grid's own and the declared ones; `{}` means that nothing slides
---@field title string? what the window calls the game; by default, its goal
---@field best "score"|"moves" "moves" ranks the fewest moves to a win first

---What `game:set_rules` can change.
---@class RuleChanges
---@field goal? integer
---@field spawn? SpawnChance[]
---@field spawn_count? integer
---@field merge_count? integer
---@field slide_distance? integer
---@field directions? Direction[]
---@field title? string
---@field width? integer
---@field height? integer
---@field map? string[]|false false takes the map away

---@class Look
---@field label? string|number
---@field color? string such as "#5b5046"
---@field text_color? string
---@field image? string a PNG file in the mod's folder
---@field badge? string|number small text in the corner
---@field caption? string|number small text along the bottom edge
---@field fill? boolean the image covers the whole tile
---@field pixelated? boolean the image is enlarged without smoothing
---@field about? string what it is and does; the player is told when it first appears

---@class KindOptions: Look
---@field fixed? boolean a fixed tile never moves or merges, and splits its line

---@class ActionOptions
---@field label? string|fun(game: Game): string
---@field key? string such as "1"
---@field icon? string a character for its button, such as an emoji
---@field counter? string the label of the HUD's item that counts its uses, which then stands on its button
---@field cells? integer how many cells the player picks; default 0
---@field on? "click"|"right-click"|"drag"|"path" the player acts on the board itself, and there is no button
---@field allow? fun(game: Game, cell: Cell, picked: Cell[]): boolean? whether `cell` may be picked after `picked`
---@field move? boolean the action is a move, and `run` takes the place of the slide
---@field hidden? boolean a key, and no button
---@field enabled? fun(game: Game): boolean
---@field run fun(game: Game, cells: Cell[]): boolean? return false to refuse

---@class DirectionOptions
---@field label? string
---@field key? string such as "Q"
---@field lines? fun(rules: Rules): Place[][] each starts at the edge that tiles slide to; optional for a built-in one

---@class HudItem
---@field label? string
---@field value? string|number it may be left out beside a `tile`
---@field tile? integer|NewTile|Tile drawn as that tile
---@field max? number drawn as a bar, which is full when `value` reaches this
---@field text? string an explanation, shown when the player asks

---@class Effect
---@field x? integer
---@field y? integer
---@field item? string in place of `x` and `y`: the label of the HUD item that it plays on
---@field color? string
---@field text? string|number what "float" shows

---@class Option
---@field label? string it may be left out beside a `tile`
---@field text? string
---@field tile? integer|NewTile|Tile

---@class Question
---@field title? string
---@field options (Option|string)[] 1 to 12 cards

---Any other key is the mod's own. Sokoban's has only `number` and `title`.
---@class Level
---@field number? integer from 1; the game sets it
---@field title? string
---@field board? string as for `--board`, such as "2 . 2/. # ."
---@field par? integer the moves that a good solution takes
---@field lesson? string shown above the board
---@field [string] any

---@class Game
---@field width integer
---@field height integer
---@field moves integer
---@field won boolean
---@field rules Rules read-only
---@field score integer 2048
---@field given boolean 2048: whether the board came from `--board` or a level
---@field pushes integer Sokoban
---@field level Level? read-only; nil in a game without levels
---@field player Place Sokoban
---@field cell fun(self: Game, x: integer, y: integer): Cell? nil where there is no cell
---@field cells fun(self: Game): Cell[] in reading order
---@field neighbours fun(self: Game, x: integer, y: integer): Cell[] those that share an edge with it, in reading order
---@field get fun(self: Game, x: integer, y: integer): Tile? 2048: nil when empty or off the board
---@field tiles fun(self: Game): Tile[] 2048: in reading order
---@field empty_cells fun(self: Game): Place[] 2048: in reading order
---@field lines fun(self: Game, direction: Direction): Cell[][] 2048: each starts at the edge that tiles slide to
---@field max_value fun(self: Game): integer 2048: the highest plain tile, or 0
---@field can_move fun(self: Game, direction: Direction): boolean 2048: ignores vetoes
---@field merge fun(self: Game, ...: integer|NewTile|Tile): BareTile|false 2048: the result under all mods
---@field set fun(self: Game, x: integer, y: integer, tile: integer|NewTile|Tile|nil) 2048
---@field swap fun(self: Game, x1: integer, y1: integer, x2: integer, y2: integer) 2048
---@field slide fun(self: Game, direction: Direction) 2048: queued until every mod has run this hook
---@field join fun(self: Game, cells: Place[], x: integer, y: integer, tile: integer|NewTile|Tile) 2048: a merge
---@field set_rules fun(self: Game, changes: RuleChanges) 2048: they hold at once
---@field add_score fun(self: Game, points: number) 2048
---@field box fun(self: Game, x: integer, y: integer): Box? Sokoban: its x and y follow it until the hook returns
---@field boxes fun(self: Game): Box[] Sokoban: in reading order, each with the x and y that it has now
---@field goals fun(self: Game): Place[] Sokoban
---@field is_wall fun(self: Game, x: integer, y: integer): boolean Sokoban: true off the board
---@field has_box fun(self: Game, x: integer, y: integer): boolean Sokoban
---@field move_box fun(self: Game, x1: integer, y1: integer, x2: integer, y2: integer) Sokoban
---@field add_box fun(self: Game, x: integer, y: integer): Box Sokoban: on a free square
---@field remove_box fun(self: Game, x: integer, y: integer) Sokoban
---@field set_wall fun(self: Game, x: integer, y: integer, is_wall: boolean) Sokoban: its symbol and data stay
---@field move_player fun(self: Game, x: integer, y: integer) Sokoban
---@field ask fun(self: Game, name: string, question: Question) opens when the step ends; `answer` gets the choice
---@field beat fun(self: Game) the changes so far are animated before those that follow
---@field effect fun(self: Game, name: "burst"|"float"|"flash"|"shake", effect?: Effect) changes nothing
---@field say fun(self: Game, text: string) shows a short message to the player, with the others of its step
---@field sound fun(self: Game, name: string) a built-in sound, or a WAV file in the mod's folder

---Returning nil from a hook always means "no opinion".
---@class Mod
---@field id string
---@field state table the mod's memory: plain data, restored by undo, saves and replays
---@field settings table<string, any> as the manifest declares them; any other name is nil, with a warning
---@field kind fun(name: string, options?: KindOptions) 2048: declares a kind of tile
---@field direction fun(name: string, options: DirectionOptions) 2048: adds a direction, or gives one other lines
---@field merge_uses? string[] 2048: the keys of `mod.state` that `merge` may read
---@field levels? Level[] 2048: up to 1,000; only one mod in play may have them
---@field action fun(name: string, options: ActionOptions) declares something the player can do
---@field setup? fun(rules: Rules, level: Level?) once, before the board exists
---@field start? fun(game: Game) the opening tiles are in place
---@field before_move? fun(game: Game, direction: Direction): boolean?, string? false vetoes, with a message
---@field slide? fun(game: Game, direction: Direction): boolean? 2048: true has made the move, false forbids it
---@field merge? fun(a: BareTile, b: BareTile, ...: BareTile): integer|NewTile|false|nil 2048: `b` slides into `a`
---@field after_slide? fun(game: Game, move: Move) 2048: tiles have slid and merged
---@field spawn? fun(game: Game, move: Move?, tiles: NewTile[]): (integer|NewTile)[]? 2048: `tiles` is about to appear
---@field after_move? fun(game: Game, move: Move) the move is complete
---@field score? fun(game: Game, move: Move, points: integer): number? 2048: the points that the move adds
---@field after_step? fun(game: Game) last in every step, before `win`
---@field answer? fun(game: Game, name: string, index: integer) the player has answered this mod's question
---@field win? fun(game: Game, won: boolean): boolean?, string? whether the game is won, and a message
---@field lose? fun(game: Game): boolean?, string? true ends the game, with a message
---@field tick? fun(game: Game) every `rules.tick_ms` of play
---@field hud? fun(game: Game): HudItem[]? values to show beside the score
---@field look? fun(tile: Tile|Box): Look? how a tile or a box is drawn; a tile has no `x` and `y` here
---@field cell_look? fun(cell: Cell): Look? how a cell is drawn, beneath any tile
---@field estimate? fun(game: Game): number? 2048: how good the position is, for the AI; higher is better
---@field imagine? fun(game: Game): boolean? guess at what is hidden, on the AI's copy; false for no hint

---@type Mod
mod = {}
