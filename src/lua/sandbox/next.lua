-- `next`, which gives the first key in sorted order after another, among those that the table has just then.
--
-- A table with many keys gets an index of them until the hook ends. The index has to learn of each new key, so
-- the table wears a metatable whose `__newindex` tells it. `seals.lua` does that for a sealed table.
local native, host = ...
local type, rawget, rawset = type, rawget, rawset
local has_few_keys, contents, shadows = native.has_few_keys, native.contents, native.shadows

---@class KeyIndex
---@field entries table the table's raw entries
---@field objects table
---@field key_after fun(entries: table, objects: table, rank: function, after: any): any
---@field add fun(entries: table, objects: table, rank: function, key: any): boolean
---@field own table? the metatable that the table had

---@type table<table, KeyIndex>
local indexes = setmetatable({}, { __mode = "k" })
host.indexes = indexes

---@param t table
---@param own table?
local function put_back_metatable(t, own)
  -- A finalizer would run unmetered. It is refused when the hook ends, and must not take hold meanwhile.
  local finalizer = own and rawget(own, "__gc")
  if finalizer ~= nil then rawset(own, "__gc", nil) end
  debug.setmetatable(t, own)
  if finalizer ~= nil then rawset(own, "__gc", finalizer) end
end

---@param t any
function host.drop_index(t)
  local index = indexes[t]
  if not index then return end
  indexes[t] = nil
  if not shadows[t] then put_back_metatable(t, index.own) end
end

function host.drop_indexes()
  for t in next, indexes do host.drop_index(t) end
end

---Follows a write that may have given `t` a new key.
---@param t table
---@param key any
local function note_key(t, key)
  local index = indexes[t]
  if index and not index.add(index.entries, index.objects, host.rank, key) then host.drop_index(t) end
end
host.note_key = note_key

local function write_plainly(t, key, value)
  rawset(t, key, value)
  note_key(t, key)
end

---A metatable that acts as `own` does, and notes each new key.
---@param own table?
---@return table
local function disguise(own)
  local meta = host.metamethods_of(own)
  local handler = meta.__newindex
  if handler == nil then
    meta.__newindex = write_plainly
  elseif type(handler) == "function" then
    function meta.__newindex(t, key, value)
      handler(t, key, value)
      if key ~= nil then note_key(t, key) end
    end
  end
  meta[native.DISGUISED] = own or false
  return meta
end

---@param t table
---@param entries table
---@return KeyIndex
local function new_index(t, entries)
  local objects = {}
  local index = native.index_keys(entries, objects, host.rank)
  index.entries = entries
  index.objects = objects
  native.mark_untidy()
  indexes[t] = index
  if not shadows[t] then
    index.own = debug.getmetatable(t)
    debug.setmetatable(t, disguise(index.own))
  end
  return index
end

---@param object table one of the host's
---@param fields any[]
---@param after any
local function next_field(object, fields, after)
  local names = {}
  for _, name in ipairs(fields) do names[name] = true end
  while true do
    after = native.key_after(names, {}, host.rank, after)
    if after == nil then return nil end
    local value = object[after]
    if value ~= nil then return after, value end
  end
end

---@param index KeyIndex
---@param after any
local function next_in_index(index, after)
  local entries = index.entries
  local key = index.key_after(entries, index.objects, host.rank, after)
  if key == nil then return nil end
  return key, rawget(entries, key)
end

---@param t table
---@param after any
function host.next(t, after)
  local index = indexes[t]
  if index then return next_in_index(index, after) end
  if type(t) ~= "table" then host.fail("next needs a table, not %s", native.describe(t)) end
  local entries = contents(t)
  if next(entries) == nil then
    local fields = host.fields_of(t)
    if not fields then return nil end
    return next_field(t, fields, after)
  end
  if not has_few_keys(entries) then return next_in_index(new_index(t, entries), after) end
  local key = native.key_after(entries, {}, host.rank, after)
  if key == nil then return nil end
  return key, rawget(entries, key)
end
