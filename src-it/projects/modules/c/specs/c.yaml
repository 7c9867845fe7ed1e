vars: {region: }
tables: [{table: "c_${region}", key: [id], unique: true}]
