-- Leases what is due from each sorted set. Work that is not settled in time comes due again.
local lease, most = ARGV[1], ARGV[2]

local function claim(key, time)
  local due = redis.call('ZRANGEBYSCORE', key, '-inf', whole(time), 'LIMIT', 0, most)
  for _, member in ipairs(due) do
    redis.call('ZADD', key, whole(time + lease), member)
  end
  return due
end

return { claim(KEYS[1], now), claim(KEYS[2], real_now), claim(KEYS[3], real_now) }
