-- The characters of a level's `marks`, and what each does to the piece that stops on it.
local cells = {}

-- A piece is a tile's number, or one of these.
cells.EMPTY, cells.STONE, cells.ROCK = 0, -1, -2

cells.PIT, cells.STAR, cells.TAR = "O", "*", "~"

-- The number that a mark asks for.
cells.WANTS = { ["2"] = 2, ["4"] = 4, ["8"] = 8, A = 16, B = 32, C = 64 }

function cells.piece_of(tile)
  if not tile then return cells.EMPTY end
  if tile.kind then return tile.kind == "rock" and cells.ROCK or cells.STONE end
  return tile.value
end

-- What `piece` becomes on a cell with `symbol`. A star that has been used counts as no symbol.
function cells.land(piece, symbol)
  if piece == cells.EMPTY or symbol == cells.PIT then return cells.EMPTY end
  if symbol == cells.TAR then return cells.ROCK end
  if symbol == cells.STAR and piece > 0 then return 2 * piece end
  return piece
end

-- Whether `piece` is what belongs on a cell with `symbol`: its number on a mark, and no number elsewhere.
function cells.is_right(piece, symbol)
  return math.max(piece, 0) == (cells.WANTS[symbol] or 0)
end

return cells
