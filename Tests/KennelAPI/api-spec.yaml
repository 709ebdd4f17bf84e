openapi: 3.2.0
info: {title: Kennel, version: '1', description: 'Has every style of parameter, body, reply and paging.'}
servers: [{url: 'https://kennel.example/api/v2'}]
paths:
  /styles/{simple}/{label}/{matrix}/{name}.{kind}:
    get:
      operationId: styles
      parameters:
        - {name: simple, in: path, required: true, schema: {$ref: '#/components/schemas/Words'}}
        - {name: label, in: path, required: true, style: label, explode: true, schema: {$ref: '#/components/schemas/Point'}}
        - {name: matrix, in: path, required: true, style: matrix, explode: true, schema: {$ref: '#/components/schemas/Words'}}
        - {name: name, in: path, required: true, schema: {type: string}}
        - {name: kind, in: path, required: true, schema: {type: integer}}
        - {name: tags, in: query, required: true, schema: {$ref: '#/components/schemas/Words'}}
        - {name: commas, in: query, explode: false, schema: {$ref: '#/components/schemas/Words'}}
        - {name: pipes, in: query, style: pipeDelimited, schema: {$ref: '#/components/schemas/Words'}}
        - {name: spaces, in: query, style: spaceDelimited, schema: {$ref: '#/components/schemas/Point'}}
        - {name: spread, in: query, schema: {$ref: '#/components/schemas/Point'}}
        - {name: deep, in: query, style: deepObject, schema: {$ref: '#/components/schemas/Route'}}
        - {name: json, in: query, content: {application/json: {schema: {$ref: '#/components/schemas/Route'}}}}
        - {name: since, in: query, schema: {type: string, format: date-time}}
        - {name: flags, in: header, schema: {type: array, items: {type: boolean}}}
        - {name: session, in: cookie, schema: {type: string}}
      responses: &none {'204': {description: Done.}}
  /routes:
    post:
      operationId: addRoute
      requestBody:
        required: true
        content:
          application/x-www-form-urlencoded: {schema: {$ref: '#/components/schemas/Route'}}
      responses: *none
    put:
      operationId: putRoute
      deprecated: true
      requestBody:
        required: true
        content:
          multipart/form-data: {schema: {$ref: '#/components/schemas/Route'}}
      responses: *none
  /files:
    put:
      operationId: putFile
      requestBody: {required: true, content: {image/png: {schema: {type: string, format: binary}}}}
      responses:
        '200': {description: Its name., content: {text/plain: {schema: {type: string}}}}
        4XX: {description: Why not., content: {text/plain: {schema: {type: string}}}}
    post:
      operationId: import
      requestBody: {content: {text/plain: {schema: {type: string}}}}
      responses:
        '200': &point {description: A point., content: {application/json: {schema: {$ref: '#/components/schemas/Point'}}}}
        '204': {description: None.}
    get:
      operationId: export
      responses:
        '200': *point
        '201': {description: Words., content: {application/json: {schema: {$ref: '#/components/schemas/Words'}}}}
        '202': {description: Later.}
  /chat:
    post:
      operationId: chat
      requestBody:
        required: true
        content: {application/json: {schema: {type: object, properties: {stream: {type: boolean}}}}}
      responses:
        '200':
          description: One point, or many.
          content:
            application/json: {schema: {$ref: '#/components/schemas/Point'}}
            application/x-ndjson: {itemSchema: {$ref: '#/components/schemas/Point'}}
    get:
      operationId: listen
      responses: {'200': {description: Events., content: {text/event-stream: {}}}}
  /pages/cursor:
    post:
      operationId: byCursor
      x-pagination: {style: cursor, parameter: after, next: next}
      requestBody: {required: true, content: {application/json: {schema: {properties: {after: {type: integer}}}}}}
      responses: &page
        '200': {description: A page., content: {application/json: {schema: {$ref: '#/components/schemas/Page'}}}}
  /pages/last:
    get:
      operationId: byLastID
      x-pagination: {style: lastID, parameter: at, id: x, hasMore: more}
      parameters: &at [{name: at, in: query, schema: {type: integer}}]
      responses: *page
  /pages/offset:
    get: {operationId: byOffset, x-pagination: {style: offset, parameter: at, total: total}, parameters: *at, responses: *page}
  /pages/number:
    get: {operationId: byNumber, x-pagination: {style: page, parameter: at}, parameters: *at, responses: *page}
  /pages/body-link:
    get: {operationId: byBodyLink, x-pagination: {style: link, next: link}, responses: *page}
  /pages/header-link:
    get:
      operationId: byHeaderLink
      x-pagination: {style: link}
      responses:
        '200':
          description: A page.
          content: {application/json: {schema: {type: array, items: {$ref: '#/components/schemas/Point'}}}}
components:
  schemas:
    Words: {type: array, items: {type: string}}
    Point: {type: object, required: [x], properties: {x: {type: integer}, y: {type: integer, deprecated: true}}}
    Route:
      type: object
      required: [title]
      properties:
        title: {type: string}
        open: {type: boolean}
        start: {$ref: '#/components/schemas/Point'}
        stops: {type: array, items: {$ref: '#/components/schemas/Point'}}
        notes: {$ref: '#/components/schemas/Words'}
    Page:
      type: object
      required: [points]
      properties:
        points: {type: array, items: {$ref: '#/components/schemas/Point'}}
        next: {type: integer}
        link: {type: string, format: uri}
        more: {type: boolean}
        total: {type: integer}
