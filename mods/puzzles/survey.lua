-- Plays out every position that a level can reach, to learn how far each is from a win.
--
-- It works on a model of the board, which is much quicker than the game: a list of the piece on each cell,
-- followed by 1 or 0 for each star, which says whether that is unused.
local cells = require("cells")
local EMPTY, ROCK = cells.EMPTY, cells.ROCK

local survey = {}

-- A board from elsewhere may be too rich to play out in one step. Nothing is known of such a board.
local MOST_WORK = 120000

local function position_of(game)
  local position, all = {}, game:cells()
  for index, cell in ipairs(all) do position[index] = cells.piece_of(game:get(cell.x, cell.y)) end
  for _, cell in ipairs(all) do
    if cell.symbol == cells.STAR then position[#position + 1] = cell.data.used and 0 or 1 end
  end
  return position
end

local function name_of(position)
  return table.concat(position, " ")
end

-- The cells' symbols, the place in a position of each star's flag, and each direction's lines.
local function model_of(game)
  local all = game:cells()
  local model = { size = #all, symbols = {}, flags = {}, directions = {} }
  local index_of, last_flag = {}, #all
  for index, cell in ipairs(all) do
    index_of[cell] = index
    model.symbols[index] = cell.symbol
    if cell.symbol == cells.STAR then
      last_flag = last_flag + 1
      model.flags[index] = last_flag
    end
  end
  for number, direction in ipairs(game.rules.directions) do
    local lines = {}
    for at, line in ipairs(game:lines(direction)) do
      lines[at] = {}
      for place, cell in ipairs(line) do lines[at][place] = index_of[cell] end
    end
    model.directions[number] = lines
  end
  return model
end

local function slide(position, line)
  local free, can_merge = 1, false
  for place = 1, #line do
    local piece = position[line[place]]
    if piece == ROCK then
      free, can_merge = place + 1, false
    elseif piece ~= EMPTY then
      position[line[place]] = EMPTY
      if can_merge and piece > 0 and position[line[free - 1]] == piece then
        position[line[free - 1]], can_merge = 2 * piece, false
      else
        position[line[free]] = piece
        free, can_merge = free + 1, true
      end
    end
  end
end

local function after_move(model, before, lines)
  local position = table.move(before, 1, #before, 1, {})
  for at = 1, #lines do slide(position, lines[at]) end
  for index = 1, model.size do
    local piece, symbol, flag = position[index], model.symbols[index], model.flags[index]
    if symbol and piece ~= EMPTY and position[flag] ~= 0 then
      position[index] = cells.land(piece, symbol)
      if flag and piece > 0 then position[flag] = 0 end
    end
  end
  return position
end

local function is_won(model, position)
  for index = 1, model.size do
    if not cells.is_right(position[index], model.symbols[index]) then return false end
  end
  return true
end

-- By name, the positions that lead to each position. Then the names of the wins.
local function explore(model, start)
  local queue, sources, wins = { start }, { [name_of(start)] = {} }, {}
  for _, position in ipairs(queue) do
    if #queue * model.size * #model.directions > MOST_WORK then return nil end
    local name = name_of(position)
    if is_won(model, position) then
      wins[#wins + 1] = name
    else
      for _, lines in ipairs(model.directions) do
        local later = after_move(model, position, lines)
        local later_name = name_of(later)
        if not sources[later_name] then
          sources[later_name] = {}
          queue[#queue + 1] = later
        end
        table.insert(sources[later_name], name)
      end
    end
  end
  return sources, wins
end

-- The name under which `survey.distances` knows the game's position.
function survey.name(game)
  return name_of(position_of(game))
end

-- By name, the fewest moves to a win from each position, or false for a dead end. Nil if there are too many.
function survey.distances(game)
  local sources, queue = explore(model_of(game), position_of(game))
  if not sources then return nil end
  local distances = {}
  for name in pairs(sources) do distances[name] = false end
  for _, name in ipairs(queue) do distances[name] = 0 end
  for _, name in ipairs(queue) do
    for _, source in ipairs(sources[name]) do
      if not distances[source] then
        distances[source] = distances[name] + 1
        queue[#queue + 1] = source
      end
    end
  end
  return distances
end

return survey
