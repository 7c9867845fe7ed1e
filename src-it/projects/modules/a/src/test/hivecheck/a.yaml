vars: {dt: }
tables: [{table: a, partition: {dt: "${dt}"}, key: [id], unique: true}]
