-- Seals the tables that a mod's file leaves behind, so that a write to one is noticed when it happens and
-- no step has to look through them.
--
-- A sealed table is emptied into a shadow, and reads through it. Lua finds metamethods only by raw access,
-- so keys that start with `__` also stay where they were, and the guard has to look at those.
local native, host = ...
local next, type, rawget, rawset = next, type, rawget, rawset
local shadows, own_metatables = native.shadows, native.own_metatables
local is_metamethod, note_key = host.is_metamethod, host.note_key

local seals = {}
host.seals = seals

---Stands for nil in the journal.
local ABSENT = {}

---@class Original
---@field values table<any, any> under the keys that were written
---@field metatable table?

---What each table that was written to held before. A hook may use one as scratch space, if it cleans up.
---@type table<table, Original>
local journal = {}

---@param t table
---@return Original
local function original_of(t)
  if not journal[t] then
    native.mark_untidy()
    journal[t] = { values = {}, metatable = own_metatables[t] }
  end
  return journal[t]
end

---@param t table
---@param key any
---@param value any
local function put(t, key, value)
  rawset(shadows[t], key, value)
  if is_metamethod(key) then rawset(t, key, value) end
  note_key(t, key)
end

---@param t table
---@param key any
---@param value any
function seals.rawset(t, key, value)
  local originals = original_of(t).values
  if originals[key] == nil then
    local old = rawget(shadows[t], key)
    originals[key] = old == nil and ABSENT or old
  end
  put(t, key, value)
end

---@param t table
---@param key any
---@param value any
local function write(t, key, value)
  local own = own_metatables[t]
  local handler = own and rawget(shadows[t], key) == nil and rawget(own, "__newindex")
  if not handler then
    seals.rawset(t, key, value)
  elseif type(handler) == "function" then
    handler(t, key, value)
  else
    handler[key] = value
  end
end

---The metatable of `t`'s shadow, which passes on what the shadow lacks.
---@param t table
---@param index any the `__index` of the metatable that the mod gave `t`
---@return table?
local function fallback(t, index)
  if type(index) == "function" then
    return { __index = function(_, key) return index(t, key) end }
  end
  return index ~= nil and { __index = index } or nil
end

---Makes `t` act as its shadow would under the metatable `own`.
---@param t table
---@param own table?
local function connect(t, own)
  local meta = host.metamethods_of(own)
  meta.__len = meta.__len or native.sealed_length
  debug.setmetatable(shadows[t], fallback(t, meta.__index))
  meta.__index = shadows[t]
  meta.__newindex = write
  own_metatables[t] = own
  debug.setmetatable(t, meta)
end

---@param t table
---@param own table?
function seals.setmetatable(t, own)
  original_of(t)
  connect(t, own)
end

---A list with holes has several lengths, and the shadow's layout may give another than the mod has seen.
---@param t table
---@param length integer
local function keep_length(t, length)
  local meta, shadow = debug.getmetatable(t), shadows[t]
  if rawlen(shadow) == length or meta.__len ~= native.sealed_length then return end
  function meta.__len()
    local is_still_a_length = rawget(shadow, length) ~= nil and rawget(shadow, length + 1) == nil
    return is_still_a_length and length or rawlen(shadow)
  end
end

---@param t table
function seals.seal(t)
  local length, shadow = rawlen(t), {}
  for key, value in next, t do
    shadow[key] = value
    if not is_metamethod(key) then rawset(t, key, nil) end
  end
  shadows[t] = shadow
  connect(t, debug.getmetatable(t))
  keep_length(t, length)
end

---@param a any
---@param b any
---@return boolean
function seals.is_same(a, b)
  local are_nan = type(a) == "number" and type(b) == "number" and a ~= a and b ~= b
  return are_nan or rawequal(a, b) and math.type(a) == math.type(b)
end

---Puts back all that was written, and reports what still differed.
---@param report fun(t: table, key: any) `key` is nil for the metatable
function seals.undo(report)
  for t, original in next, journal do
    for key, old in next, original.values do
      if rawequal(old, ABSENT) then old = nil end
      if not seals.is_same(rawget(shadows[t], key), old) then
        report(t, key)
        put(t, key, old)
      end
    end
  end
  -- Only now, since a metatable is copied as it stands.
  for t, original in next, journal do
    if not rawequal(own_metatables[t], original.metatable) then
      report(t, nil)
      connect(t, original.metatable)
    end
  end
  journal = {}
end

---Keeps the writes of a hook that runs inside another apart from that one's.
---@param other table what this function gave last, or an empty table
---@return table
function seals.swap_journal(other)
  local current = journal
  journal = other
  return current
end
