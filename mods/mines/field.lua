-- Lays mines so that reasoning alone can clear them. Cells are numbers here, and `around[cell]` lists neighbours.
-- A careful player is simulated. Wherever it would have to guess, a mine is moved, and the field is tried again.
local field = {}

-- Keeps the work within what one step may do.
local MOST_TRIES = 12

local function pick(list)
  return list[math.random(#list)]
end

local function cells_where(play, test)
  local cells = {}
  for cell = 1, #play.around do
    if test(cell) then cells[#cells + 1] = cell end
  end
  return cells
end

local function is_open(play, cell)
  return play.known[cell] and not play.mines[cell]
end

local function unknown_around(play, cell)
  local unknown, known = {}, play.known
  for _, other in ipairs(play.around[cell]) do
    if not known[other] then unknown[#unknown + 1] = other end
  end
  return unknown
end

local function touches_open(play, cell)
  for _, other in ipairs(play.around[cell]) do
    if is_open(play, other) then return true end
  end
  return false
end

-- Whether the cells are all mines, or all clear.
local function are_all(play, cells, is_mine)
  for _, cell in ipairs(cells) do
    if play.mines[cell] ~= is_mine then return false end
  end
  return true
end

-- The player has worked these cells out, so the numbers around them deserve another look.
local function learn(play, cells)
  for _, cell in ipairs(cells) do
    play.known[cell] = true
    if not play.mines[cell] then table.insert(play.fresh, cell) end
    for _, other in ipairs(play.around[cell]) do
      if play.known[other] and not play.mines[other] then play.fresh[#play.fresh + 1] = other end
    end
  end
end

local function without(cells, others)
  local rest = {}
  for _, cell in ipairs(cells) do
    local is_shared = false
    for index = 1, #others do is_shared = is_shared or others[index] == cell end
    if not is_shared then rest[#rest + 1] = cell end
  end
  return rest
end

-- Two numbers that share cells settle the others when their difference can be made up in only one way.
local function compare(play, cell)
  local own = unknown_around(play, cell)
  for _, shared in ipairs(own) do
    for _, other in ipairs(play.around[shared]) do
      if other ~= cell and is_open(play, other) then
        local theirs = unknown_around(play, other)
        local only_own, only_theirs = without(own, theirs), without(theirs, own)
        local is_mine = play.mines[only_own[1]] or not only_own[1] and not play.mines[only_theirs[1]]
        if are_all(play, only_own, is_mine) and are_all(play, only_theirs, not is_mine) then
          learn(play, only_own)
          learn(play, only_theirs)
          if #play.fresh > 0 then return end
        end
      end
    end
  end
end

-- Reasons until nothing more follows, from single numbers if it can.
local function reason(play)
  local hard, is_hard = {}, {}
  while #play.fresh > 0 or #hard > 0 do
    local cell = table.remove(play.fresh)
    if cell then
      local unknown = unknown_around(play, cell)
      if are_all(play, unknown, play.mines[unknown[1]]) then
        learn(play, unknown)
      elseif not is_hard[cell] then
        is_hard[cell] = true
        table.insert(hard, cell)
      end
    else
      cell = table.remove(hard)
      is_hard[cell] = nil
      compare(play, cell)
    end
  end
end

-- Moves a mine that is in the way, if it can to where the player has not been.
local function make_way(play)
  local function blocks(cell) return play.mines[cell] and touches_open(play, cell) end
  local undecided = cells_where(play, function(cell) return not play.known[cell] and blocks(cell) end)
  local function fences(cell) return blocks(cell) and #unknown_around(play, cell) > 0 end
  local from = pick(#undecided > 0 and undecided or cells_where(play, fences))

  local function is_free(cell) return not play.mines[cell] and not play.safe[cell] end
  local unseen = cells_where(play, function(cell)
    return not play.known[cell] and is_free(cell) and not touches_open(play, cell)
  end)
  local to = pick(#unseen > 0 and unseen or cells_where(play, is_free))
  play.mines[from], play.mines[to] = false, true
  learn(play, { from })
end

-- Plays the field through, mending it on the way. Returns whether it needed no mending.
local function try(play, first)
  play.known, play.fresh = {}, {}
  learn(play, { first })
  local is_fair = true
  while true do
    reason(play)
    local left = cells_where(play, function(cell) return not play.known[cell] and not play.mines[cell] end)
    if #left == 0 then return is_fair end
    make_way(play)
    is_fair = false
  end
end

-- For each cell, whether it has a mine. `first` and its neighbours have none.
function field.lay(around, first, count)
  local play = { around = around, mines = {}, safe = { [first] = true } }
  for _, cell in ipairs(around[first]) do play.safe[cell] = true end
  for cell = 1, #around do play.mines[cell] = false end
  local free = cells_where(play, function(cell) return not play.safe[cell] end)
  for _ = 1, count do play.mines[table.remove(free, math.random(#free))] = true end
  for _ = 1, MOST_TRIES do
    if try(play, first) then break end
  end
  return play.mines
end

return field
