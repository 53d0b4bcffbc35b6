# Puzzlehall in production mode. docs/deployment.md says what to put in .env.

x-puzzlehall: &puzzlehall
  build: .
  init: true
  restart: unless-stopped
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  volumes: ["data:/data"]
  logging: &logging
    driver: json-file
    options: { max-size: 50m, max-file: "5" }
  environment:
    DATABASE_URL: postgres://puzzlehall:${POSTGRES_PASSWORD:?set it in .env}@postgres:5432/puzzlehall
    REDIS_URL: redis://:${REDIS_PASSWORD:?set it in .env}@redis:6379/0
    PUZZLEHALL_URL: ${PUZZLEHALL_URL:?set it in .env}
    PUZZLEHALL_PROXIES: ${PUZZLEHALL_PROXIES:-}
    PUZZLEHALL_SMTP_URL: ${PUZZLEHALL_SMTP_URL:-}
    PUZZLEHALL_MAIL_FROM: ${PUZZLEHALL_MAIL_FROM:-}
  depends_on:
    migrate: { condition: service_completed_successfully }
    redis: { condition: service_healthy }

x-heartbeat: &heartbeat
  test: [CMD-SHELL, "find /tmp/heartbeat -mmin -1 | grep -q ."]
  interval: 15s
  start_period: 60s

services:
  migrate:
    <<: *puzzlehall
    command: [puzzlehall, migrate]
    restart: "no"
    depends_on:
      postgres: { condition: service_healthy }

  web:
    <<: *puzzlehall
    command: [puzzlehall, serve, --no-worker, --host=0.0.0.0, --port=8000, "--processes=${WEB_PROCESSES:-2}"]
    ports: ["${WEB_ADDRESS:-127.0.0.1:8000}:8000"]
    stop_grace_period: 15s
    ulimits:
      nofile: 65536
    healthcheck:
      test: [CMD, python, -c, "import urllib.request as r; r.build_opener(r.ProxyHandler({})).open('http://127.0.0.1:8000/healthz')"]
      interval: 10s
      timeout: 15s
      start_period: 60s

  grading:
    <<: *puzzlehall
    command: [puzzlehall, worker, grading, --heartbeat=/tmp/heartbeat]
    healthcheck: *heartbeat

  solving:
    <<: *puzzlehall
    command: [puzzlehall, worker, solving, --heartbeat=/tmp/heartbeat]
    healthcheck: *heartbeat

  sweep:
    <<: *puzzlehall
    command: [puzzlehall, sweep, --heartbeat=/tmp/heartbeat]
    healthcheck: *heartbeat

  postgres:
    image: postgres:15-bookworm
    user: postgres
    command: [postgres, -c, max_connections=200]
    restart: unless-stopped
    shm_size: 256mb
    logging: *logging
    environment:
      POSTGRES_USER: puzzlehall
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set it in .env}
    volumes: ["postgres:/var/lib/postgresql/data"]
    healthcheck:
      # Over TCP, which the image does not open until it has made the database.
      test: [CMD, pg_isready, --host=127.0.0.1, --port=5432, --username=puzzlehall]
      interval: 5s
      start_period: 60s

  # It has no volume: all that it holds is also in the database.
  redis:
    image: redis:7-bookworm
    user: redis
    command: [redis-server, --port, "6379", --save, "", --requirepass, "${REDIS_PASSWORD:?set it in .env}"]
    restart: unless-stopped
    logging: *logging
    environment:
      REDISCLI_AUTH: ${REDIS_PASSWORD:?set it in .env}
    healthcheck:
      test: [CMD-SHELL, "redis-cli -p 6379 ping | grep -q PONG"]
      interval: 5s

  proxy:
    profiles: [https]
    image: caddy:2
    command: [caddy, run, --config, /etc/caddy/Caddyfile]
    restart: unless-stopped
    cap_drop: [ALL]
    cap_add: [NET_BIND_SERVICE]
    logging: *logging
    ulimits:
      nofile: 65536
    environment:
      PUZZLEHALL_URL: ${PUZZLEHALL_URL:?set it in .env}
    ports: ["80:80", "443:443"]
    volumes: ["./Caddyfile:/etc/caddy/Caddyfile:ro", "certificates:/data"]
    depends_on:
      web: { condition: service_healthy }

volumes:
  data:
  postgres:
  certificates:
