openapi: 3.1.0
info: { title: httpbin, version: "1" }
paths:
  /get:
    get:
      operationId: read
      parameters:
        - { name: text, in: query, schema: { type: string } }
        - { name: tag, in: query, schema: { type: array, items: { type: string } } }
        - { name: X-Mood, in: header, schema: { type: string } }
      responses: &echo
        "200":
          description: The request as the server read it.
          content: { application/json: { schema: { $ref: "#/components/schemas/Echo" } } }
    head:
      operationId: peek
      responses: &empty
        "200": { description: No body. }
  /post:
    post:
      operationId: create
      requestBody: &note
        required: true
        content: { application/json: { schema: { $ref: "#/components/schemas/Note" } } }
      responses: *echo
  /put:
    put: { operationId: replace, requestBody: *note, responses: *echo }
  /patch:
    patch: { operationId: amend, requestBody: *note, responses: *echo }
  /delete:
    delete: { operationId: remove, responses: *echo }
  /anything:
    post:
      operationId: submit
      requestBody:
        required: true
        content: { application/x-www-form-urlencoded: { schema: { $ref: "#/components/schemas/Note" } } }
      responses: *echo
  /status/{code}:
    get:
      operationId: answer
      parameters: [{ name: code, in: path, required: true, schema: { type: integer } }]
      responses: *empty
  /gzip:
    get: { operationId: compressed, responses: *echo }
  /redirect/{hops}:
    get:
      operationId: hop
      parameters: [{ name: hops, in: path, required: true, schema: { type: integer } }]
      responses: *echo
  /redirect-to:
    post:
      operationId: forward
      security: [{ basic: [] }]
      parameters:
        - { name: url, in: query, required: true, schema: { type: string } }
        - { name: status_code, in: query, required: true, schema: { type: integer } }
      requestBody: *note
      responses: *echo
  /basic-auth/rex/bone:
    get: { operationId: signIn, security: [{ basic: [] }], responses: *echo }
  /delay/10:
    get: { operationId: dawdle, responses: *echo }
components:
  securitySchemes:
    basic: { type: http, scheme: basic }
  schemas:
    Note:
      type: object
      required: [text]
      properties:
        text: { type: string }
    Echo:
      type: object
      properties:
        url: { type: string }
        method: { type: string }
        user: { type: string }
        gzipped: { type: boolean }
        args: { type: object, additionalProperties: true }
        headers: { type: object, additionalProperties: { type: string } }
        form: { type: object, additionalProperties: { type: string } }
        json: { oneOf: [{ $ref: "#/components/schemas/Note" }, { type: "null" }] }
