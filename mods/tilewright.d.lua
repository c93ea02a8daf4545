---@meta
-- The Tilewright Lua API, version 1, for lua-language-server. It is not a mod, and is never run.

---@alias Direction "left"|"right"|"up"|"down"

---A cell: `x` is the column and `y` the row, from 1 at the top left.
---@class Cell
---@field x integer
---@field y integer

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

---@class Merge: Cell, BareTile
---@field from NewTile[] the tiles that merged, leading one first: `value`, `kind`, and `data` if there was any

---@class Slide: Cell
---@field from_x integer
---@field from_y integer

---@class Move
---@field direction Direction
---@field merges Merge[] 2048
---@field slides Slide[] 2048: each tile that moved
---@field spawned NewTile[] 2048
---@field box Cell? Sokoban: where the pushed box now stands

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

---@class Look
---@field label? string|number
---@field color? string such as "#5b5046"
---@field text_color? string
---@field image? string a PNG file in the mod's folder
---@field badge? string|number small text in the corner

---@class KindOptions: Look
---@field fixed? boolean a fixed tile never moves or merges, and splits its line

---@class ActionOptions
---@field label? string
---@field key? string such as "1"
---@field cells? integer how many cells the player picks; default 0
---@field enabled? fun(game: Game): boolean
---@field run fun(game: Game, cells: Cell[]): boolean? return false to refuse

---@class HudItem
---@field label string
---@field value string|number

---@class Game
---@field width integer
---@field height integer
---@field moves integer
---@field won boolean
---@field rules Rules read-only
---@field score integer 2048
---@field pushes integer Sokoban
---@field level { number: integer, title: string } Sokoban
---@field player Cell Sokoban
---@field get fun(self: Game, x: integer, y: integer): Tile? 2048: nil when empty or off the board
---@field tiles fun(self: Game): Tile[] 2048: in reading order
---@field empty_cells fun(self: Game): Cell[] 2048: in reading order
---@field max_value fun(self: Game): integer 2048: the highest plain tile, or 0
---@field can_move fun(self: Game, direction: Direction): boolean 2048: ignores vetoes
---@field merge fun(self: Game, ...: integer|NewTile|Tile): BareTile|false 2048: the result under all mods
---@field set fun(self: Game, x: integer, y: integer, tile: integer|NewTile|Tile|nil) 2048
---@field swap fun(self: Game, x1: integer, y1: integer, x2: integer, y2: integer) 2048
---@field slide fun(self: Game, direction: Direction) 2048: queued until every mod has run this hook
---@field add_score fun(self: Game, points: number) 2048
---@field boxes fun(self: Game): Cell[] Sokoban
---@field goals fun(self: Game): Cell[] Sokoban
---@field is_wall fun(self: Game, x: integer, y: integer): boolean Sokoban: true off the board
---@field has_box fun(self: Game, x: integer, y: integer): boolean Sokoban
---@field move_box fun(self: Game, x1: integer, y1: integer, x2: integer, y2: integer) Sokoban
---@field move_player fun(self: Game, x: integer, y: integer) Sokoban
---@field say fun(self: Game, text: string) shows a short message to the player, with the others of its step
---@field sound fun(self: Game, name: string) a built-in sound, or a WAV file in the mod's folder

---Returning nil from a hook always means "no opinion".
---@class Mod
---@field id string
---@field state table the mod's memory: plain data, restored by undo, saves and replays
---@field settings table<string, any> as the manifest declares them; any other name is nil, with a warning
---@field kind fun(name: string, options?: KindOptions) 2048: declares a kind of tile
---@field action fun(name: string, options: ActionOptions) declares something the player can do
---@field setup? fun(rules: Rules) once, before the board exists
---@field start? fun(game: Game) the opening tiles are in place
---@field before_move? fun(game: Game, direction: Direction): boolean?, string? false vetoes, with a message
---@field merge? fun(a: BareTile, b: BareTile, ...: BareTile): integer|NewTile|false|nil 2048: `b` slides into `a`
---@field after_slide? fun(game: Game, move: Move) 2048: tiles have slid and merged
---@field spawn? fun(game: Game, move: Move?, tiles: NewTile[]): (integer|NewTile)[]? 2048: `tiles` is about to appear
---@field after_move? fun(game: Game, move: Move) the move is complete
---@field score? fun(game: Game, move: Move, points: integer): number? 2048: the points that the move adds
---@field win? fun(game: Game, won: boolean): boolean?, string? whether the game is won, and a message
---@field lose? fun(game: Game): boolean?, string? true ends the game, with a message
---@field tick? fun(game: Game) every `rules.tick_ms` of play
---@field hud? fun(game: Game): HudItem[]? values to show beside the score
---@field look? fun(tile: Tile): Look? 2048: how a tile is drawn; sees `value`, `kind` and `data`, not `x` and `y`

---@type Mod
mod = {}
