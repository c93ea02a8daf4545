-- Traversal, sorting and printing that give the same result in every process.
local native, host = ...
local next, type, rawget, sort, metatable_of = next, type, rawget, table.sort, debug.getmetatable
local fail, describe, contents = host.fail, native.describe, native.contents

---Each orders some of the game's own objects.
---@type (fun(key: any): integer?)[]
host.rankings = {}

---Tables that got a metatable while a mod loaded. Class libraries keep sets of them.
---@type table<table, integer>
local class_ranks = setmetatable({}, { __mode = "k" })
local last_class_rank = math.mininteger

---@param t table
function host.rank_as_class(t)
  if class_ranks[t] then return end
  last_class_rank = last_class_rank + 1
  class_ranks[t] = last_class_rank
end

---A number that orders a table used as a key, if it has one.
---@param key any
---@return integer?
function host.rank(key)
  local rank = class_ranks[key]
  for _, ranking in ipairs(host.rankings) do rank = rank or ranking(key) end
  return rank
end

---@param objects any[]
local function sort_by_rank(objects)
  if #objects == 1 then return end
  for _, object in ipairs(objects) do
    if not host.rank(object) then fail(native.NO_ORDER) end
  end
  sort(objects, function(a, b) return host.rank(a) < host.rank(b) end)
end

---Its raw keys: numbers, then strings, then booleans, then tables by rank.
---@param t table
---@return any[]
function host.sorted_keys(t)
  local keys, count = {}, 0
  local strings, objects
  for key in next, t do
    local kind = type(key)
    if kind == "number" then
      count = count + 1
      keys[count] = key
    elseif kind == "string" then
      strings = strings or {}
      strings[#strings + 1] = key
    elseif kind ~= "boolean" then
      objects = objects or {}
      objects[#objects + 1] = key
    end
  end
  sort(keys)
  if strings then
    sort(strings)
    table.move(strings, 1, #strings, count + 1, keys)
  end
  if rawget(t, false) ~= nil then keys[#keys + 1] = false end
  if rawget(t, true) ~= nil then keys[#keys + 1] = true end
  if objects then
    sort_by_rank(objects)
    table.move(objects, 1, #objects, #keys + 1, keys)
  end
  return keys
end
local sorted_keys = host.sorted_keys

---An iterator made while a file loads would carry its place from one step to the next.
---@param iterator function
---@return function
function host.short_lived(iterator)
  if not host.is_loading then return iterator end
  return function()
    if not host.is_loading then fail("an iterator made while the file loads is hidden state; keep a list instead") end
    return iterator()
  end
end

---@param t table
---@param keys any[]
---@param get fun(t: table, key: any): any
---@return function
local function walk(t, keys, get)
  local at = 0
  return host.short_lived(function()
    while true do
      at = at + 1
      local key = keys[at]
      if key == nil then return nil end
      local value = get(t, key)
      if value ~= nil then return key, value end
    end
  end)
end

---@param t table
function host.pairs(t)
  if type(t) ~= "table" then fail("pairs needs a table, not %s", describe(t)) end
  local meta = metatable_of(t)
  if not meta then return walk(t, sorted_keys(t), rawget), t, nil end
  if rawget(meta, "__pairs") then return meta.__pairs(t) end
  local fields = host.fields_of(t)
  if fields then return walk(t, fields, host.index), t, nil end
  local entries = contents(t)
  return walk(entries, sorted_keys(entries), rawget), t, nil
end

local function ascending(a, b) return a < b end

---Merges each pair of sorted runs of `width` items.
---@param from any[]
---@param to any[]
---@param count integer
---@param width integer
---@param before fun(a: any, b: any): boolean
local function merge_runs(from, to, count, width, before)
  for start = 1, count, 2 * width do
    local middle = math.min(start + width, count + 1)
    local stop = math.min(start + 2 * width, count + 1)
    local left, right = start, middle
    for i = start, stop - 1 do
      if right < stop and (left >= middle or before(from[right], from[left])) then
        to[i] = from[right]
        right = right + 1
      else
        to[i] = from[left]
        left = left + 1
      end
    end
  end
end

---A merge sort: it is stable, and its work counts against the budget.
---@param list table
---@param before? fun(a: any, b: any): boolean
function host.sort(list, before)
  if type(list) ~= "table" then fail("table.sort needs a table, not %s", describe(list)) end
  local count = #list
  local items, spare = {}, {}
  for i = 1, count do items[i] = list[i] end
  local width = 1
  while width < count do
    merge_runs(items, spare, count, width, before or ascending)
    items, spare = spare, items
    width = 2 * width
  end
  for i = 1, count do list[i] = items[i] end
end

---@param value table
---@return boolean
local function has_tostring(value)
  local meta = metatable_of(value)
  return meta ~= nil and rawget(meta, "__tostring") ~= nil
end

---Like Lua's, without addresses.
---@param value any
---@return string
function host.tostring(value)
  local kind = type(value)
  if kind == "function" or kind == "table" and not has_tostring(value) then return kind end
  if value ~= value then return "nan" end
  return tostring(value)
end

local DEEPEST_SHOWN = 3
local MOST_SHOWN = 40

---@param key any
---@return string
local function key_text(key)
  if type(key) == "string" then return string.sub(key, 1, 40) end
  return string.format("[%s]", host.tostring(key))
end

---Shows a table's content, for print and the console. Text is quoted once there is a `depth`.
---@param value any
---@param depth? integer
---@return string
function host.inspect(value, depth)
  if type(value) == "string" and depth then return string.format("%q", string.sub(value, 1, 200)) end
  if type(value) ~= "table" or has_tostring(value) then return string.sub(host.tostring(value), 1, 4000) end
  depth = (depth or 0) + 1
  if depth > DEEPEST_SHOWN then return "{...}" end
  local parts = {}
  for key, item in host.pairs(value) do
    local place = #parts + 1
    if place > MOST_SHOWN then
      parts[place] = "..."
      break
    end
    local prefix = key == place and "" or key_text(key) .. " = "
    parts[place] = prefix .. host.inspect(item, depth)
  end
  if #parts == 0 then return "{}" end
  return string.format("{ %s }", table.concat(parts, ", "))
end
