-- Works out which cells are safe from the numbers on show, as a player would. It never sees the mines.
-- A clue is a number: the unopened `cells` around it, and how many `mines` are among them.
local reasoning = {}

local function without(cells, others)
  local is_other, rest = {}, {}
  for _, cell in ipairs(others) do is_other[cell] = true end
  for _, cell in ipairs(cells) do
    if not is_other[cell] then table.insert(rest, cell) end
  end
  return rest
end

-- Takes the cells that are settled out of the clues, and drops the clues that have none left.
local function narrowed(clues, is_mine)
  local left = {}
  for _, clue in ipairs(clues) do
    local cells, mines = {}, clue.mines
    for _, cell in ipairs(clue.cells) do
      if is_mine[cell] == nil then table.insert(cells, cell) end
      if is_mine[cell] then mines = mines - 1 end
    end
    if #cells > 0 then table.insert(left, { cells = cells, mines = mines }) end
  end
  return left
end

local function settle(is_mine, cells, verdict)
  for _, cell in ipairs(cells) do is_mine[cell] = verdict end
  return #cells > 0
end

local function read_singly(clues, is_mine)
  local has_news = false
  for _, clue in ipairs(clues) do
    if clue.mines == 0 or clue.mines == #clue.cells then has_news = settle(is_mine, clue.cells, clue.mines > 0) end
  end
  return has_news
end

-- If one clue's own cells must make up all of its lead over another, they are mines, and the other's own are safe.
local function read_in_pairs(clues, is_mine)
  local clues_at = {}
  for _, clue in ipairs(clues) do
    for _, cell in ipairs(clue.cells) do
      clues_at[cell] = clues_at[cell] or {}
      table.insert(clues_at[cell], clue)
    end
  end
  for _, clue in ipairs(clues) do
    for _, cell in ipairs(clue.cells) do
      for _, other in ipairs(clues_at[cell]) do
        local own, theirs = without(clue.cells, other.cells), without(other.cells, clue.cells)
        if clue.mines - other.mines == #own and #own + #theirs > 0 then
          settle(is_mine, own, true)
          settle(is_mine, theirs, false)
          return true
        end
      end
    end
  end
  return false
end

local function least_risky(cells, clues, is_mine, usual_risk)
  local risks = {}
  for _, clue in ipairs(clues) do
    for _, cell in ipairs(clue.cells) do risks[cell] = math.max(risks[cell] or 0, clue.mines / #clue.cells) end
  end
  local best, least = cells[1], math.huge
  for _, cell in ipairs(cells) do
    local risk = is_mine[cell] and 1 or risks[cell] or usual_risk
    if risk < least then best, least = cell, risk end
  end
  return best
end

-- The set of those `covered` cells that are certainly safe. If there is none, it holds the best bet.
function reasoning.safe_cells(covered, clues, usual_risk)
  local is_mine, safe = {}, {}
  repeat
    clues = narrowed(clues, is_mine)
    local has_news = read_singly(clues, is_mine) or read_in_pairs(clues, is_mine)
    for _, cell in ipairs(covered) do safe[cell] = is_mine[cell] == false or nil end
  until next(safe) or not has_news
  if not next(safe) and #covered > 0 then safe[least_risky(covered, clues, is_mine, usual_risk)] = true end
  return safe
end

return reasoning
