# echo "POSTGRES_PASSWORD=$(openssl rand -hex 16)" > .env && docker compose up --build
services:
  valyum:
    build: .
    restart: unless-stopped
    stop_grace_period: 30s
    ports:
      - "127.0.0.1:8080:8080"
    env_file: # any VALYUM_ setting may go in it
      - path: .env
        required: false
    environment:
      VALYUM_BACKUP_DIR: /backups
      VALYUM_DATABASE_URL: postgres://valyum@postgres/valyum?sslmode=disable
      PGPASSWORD: ${POSTGRES_PASSWORD:?put a POSTGRES_PASSWORD in .env}
    volumes:
      - backups:/backups
    depends_on:
      postgres:
        condition: service_healthy
    healthcheck:
      test: [CMD, wget, -q, -O, /dev/null, "http://127.0.0.1:8080/readyz"]
      interval: 10s
      timeout: 3s
      start_period: 10s

  postgres:
    image: postgres:18
    restart: unless-stopped
    environment:
      POSTGRES_USER: valyum
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?put a POSTGRES_PASSWORD in .env}
    volumes:
      - data:/var/lib/postgresql
    healthcheck:
      # Over TCP, because the image's first start runs a temporary server on the socket alone.
      test: [CMD, pg_isready, -h, 127.0.0.1, -U, valyum]
      interval: 5s
      timeout: 3s
      start_period: 30s

volumes:
  data:
  backups:
