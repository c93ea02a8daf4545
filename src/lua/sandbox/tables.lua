-- The functions that bypass or change metatables, which must not show that a table is sealed, lazy or indexed.
local native, host = ...
local type, rawget, rawset, rawlen = type, rawget, rawset, rawlen
local getmetatable, setmetatable = getmetatable, setmetatable
local shadows, own_metatables, touched = native.shadows, native.own_metatables, native.touched
local fail, seals, base, LOCKED = host.fail, host.seals, host.base, native.LOCKED
local indexes, strong_metatables, DISGUISED = host.indexes, native.strong_metatables, native.DISGUISED

local REFUSED = { "__gc", "__close" }

---@param meta table
local function check_metatable(meta)
  for _, name in ipairs(REFUSED) do
    if rawget(meta, name) ~= nil then fail("mods cannot use %s: a replay could not repeat what it does", name) end
  end
end

---The metatables that the running hook has set.
---@type table<table, boolean>
local recent = {}

function host.forget_metatables()
  recent = {}
end

---A metatable may gain a field after it is set, so each is checked again when the hook ends.
function host.check_metatables()
  for meta in next, recent do check_metatable(meta) end
  host.forget_metatables()
end

---What `getmetatable` gives for a table whose metatable is `own`.
---@param own table|false|nil
---@return any
local function shown(own)
  if not own then return nil end
  local protection = rawget(own, "__metatable")
  if protection ~= nil then return protection end
  return own
end

function base.getmetatable(t)
  if shadows[t] then return shown(own_metatables[t]) end
  local meta = getmetatable(t)
  if touched[t] and meta ~= LOCKED then return nil end
  local actual = meta and debug.getmetatable(t)
  if actual and rawget(actual, DISGUISED) ~= nil then return shown(actual[DISGUISED]) end
  return meta
end

---@param t table
---@param meta any
local function set_sealed_metatable(t, meta)
  local own = own_metatables[t]
  -- Lua judges the call, on a table that is as well protected.
  setmetatable(setmetatable({}, { __metatable = own and rawget(own, "__metatable") }), meta)
  seals.setmetatable(t, meta)
end

function base.setmetatable(t, meta)
  if type(meta) == "table" then
    check_metatable(meta)
    recent[meta] = true
    strong_metatables[meta] = true
    native.mark_untidy()
    if host.is_loading and type(t) == "table" then host.rank_as_class(t) end
  end
  if shadows[t] then
    set_sealed_metatable(t, meta)
    return t
  end
  if indexes[t] then host.drop_index(t) end
  if touched[t] then
    -- With all its entries fetched, it can be a plain table from here on.
    setmetatable(native.contents(t), meta)
    touched[t] = nil
    return t
  end
  return (setmetatable(t, meta))
end

---@param t table
---@param key any
---@return any
local function field_of(t, key)
  for _, name in ipairs(host.fields_of(t) or {}) do
    if name == key then return t[key] end
  end
  return nil
end

function base.rawget(t, key)
  if touched[t] then return t[key] end
  local value = rawget(shadows[t] or t, key)
  if value == nil and getmetatable(t) == LOCKED then return field_of(t, key) end
  return value
end

function base.rawset(t, key, value)
  if shadows[t] then
    seals.rawset(t, key, value)
  elseif touched[t] or getmetatable(t) == LOCKED then
    t[key] = value
  else
    rawset(t, key, value)
    if indexes[t] then host.note_key(t, key) end
  end
  return t
end

function base.rawlen(t)
  if shadows[t] then
    return own_metatables[t] and rawlen(shadows[t]) or #t
  end
  if touched[t] or type(t) == "table" and getmetatable(t) == LOCKED then return #t end
  return (rawlen(t))
end
