-- Keeps what each mathematical function gives, to the last bit, and how numbers are written.
mod.state.digests = {}

local FUNCTIONS = {
  sin = math.sin,
  cos = math.cos,
  tan = math.tan,
  asin = function(x) return math.asin(x % 1) end,
  acos = function(x) return math.acos(x % 1) end,
  atan = function(x) return math.atan(x, 7) end,
  exp = function(x) return math.exp(x % 50) end,
  log = math.log,
  log2 = function(x) return math.log(x, 2) end,
  log10 = function(x) return math.log(x, 10) end,
  power = function(x) return x ^ (x % 9 - 4) end,
  sqrt = math.sqrt,
  fmod = function(x) return math.fmod(x, 0.7) end,
}

function mod.after_move()
  for name, f in pairs(FUNCTIONS) do
    local digest = mod.state.digests[name] or 0
    for _ = 1, 100 do
      local x = (math.random() + 0.001) * math.random(1000)
      local mantissa = f(x) * 2 ^ 60 % 2 ^ 52
      digest = digest * 31 + math.floor(mantissa)
    end
    mod.state.digests[name] = digest % (1 << 52)
  end
  local large = math.random() * 1e25
  mod.state.text = ("%s %s %g %.3f %e %d"):format(large, 1 / large, large, large, 0.125, math.mininteger)
end
