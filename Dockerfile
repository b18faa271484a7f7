FROM golang:1.26 AS build
WORKDIR /src
COPY go.mod go.sum ./
RUN go mod download
COPY . .
RUN CGO_ENABLED=0 go build -trimpath -o /valyum ./cmd/valyum

# Alpine, because the health check needs its wget. The image has no PostgreSQL: give it a database URL.
FROM alpine:3.22
COPY --from=build /valyum /usr/local/bin/valyum
# A new volume takes its owner from this folder.
RUN install -d -o nobody -m 700 /backups
USER nobody
ENV VALYUM_LISTEN=0.0.0.0:8080
EXPOSE 8080
ENTRYPOINT ["valyum"]
CMD ["serve"]
