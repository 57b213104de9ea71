package redisstore

import "github.com/redis/go-redis/v9"

// Times are milliseconds by the clock of Redis, so the processes' clocks need not agree.
const clock = `
local time = redis.call('TIME')
local now = time[1] * 1000 + math.floor(time[2] / 1000)
`

// A file's key outlives its freshness by ARGV[1]. The reply is the file and how
// long it is fresh, or nothing while another holds the lease.
var getScript = redis.NewScript(`
local fresh = redis.call('PTTL', KEYS[1]) - ARGV[1]
if fresh <= 0 and not redis.call('SET', KEYS[2], 1, 'NX', 'PX', ARGV[2]) then
	return {}
end
return {redis.call('GET', KEYS[1]) or '', fresh}
`)

var putScript = redis.NewScript(`
redis.call('SET', KEYS[1], ARGV[1], 'PX', ARGV[2])
return redis.call('DEL', KEYS[2])
`)

// A turn is dated a millisecond on, since the clock was rounded down.
var takeScript = redis.NewScript(clock + `
local interval = tonumber(ARGV[1])
local pace = redis.call('HMGET', KEYS[1], 'last', 'paused')
local ready = tonumber(pace[2]) or 0
if interval > 0 and pace[1] then
	ready = math.max(ready, pace[1] + interval)
end
if ready > now then
	return ready - now
end
if interval > 0 then
	redis.call('HSET', KEYS[1], 'last', now + 1)
	redis.call('PEXPIRE', KEYS[1], interval + 1)
end
return 0
`)

var pauseScript = redis.NewScript(clock + `
local span = tonumber(ARGV[1])
local paused = tonumber(redis.call('HGET', KEYS[1], 'paused')) or 0
redis.call('HSET', KEYS[1], 'paused', math.max(paused, now + span))
return redis.call('PEXPIRE', KEYS[1], math.max(span, redis.call('PTTL', KEYS[1])))
`)

// KEYS[1] orders the processes by their last beat, and KEYS[2] by name.
var beatScript = redis.NewScript(clock + `
for _, gone in ipairs(redis.call('ZRANGEBYSCORE', KEYS[1], 0, now - ARGV[2])) do
	redis.call('ZREM', KEYS[1], gone)
	redis.call('ZREM', KEYS[2], gone)
end
local new = redis.call('ZADD', KEYS[1], now, ARGV[1])
redis.call('ZADD', KEYS[2], 0, ARGV[1])
redis.call('PEXPIRE', KEYS[1], ARGV[2])
redis.call('PEXPIRE', KEYS[2], ARGV[2])
return {redis.call('ZRANK', KEYS[2], ARGV[1]), redis.call('ZCARD', KEYS[2]), now, new}
`)

var probeScript = redis.NewScript(`return redis.call('EXISTS', KEYS[1])`)
